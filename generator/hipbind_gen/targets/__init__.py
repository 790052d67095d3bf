"""Older ROCm releases and CUDA: stores their headers, and works out how to call them."""

from hipbind_gen.targets.spec_files import header_spec_files
from hipbind_gen.targets.tables import Targets, load_targets

__all__ = ["Targets", "header_spec_files", "load_targets"]
