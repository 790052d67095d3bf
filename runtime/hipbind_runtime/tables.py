"""Where the tests of a package from the first release look for `device.tables`, to patch it."""

import sys

from hipbind_runtime.device import tables

sys.modules[__name__] = tables
