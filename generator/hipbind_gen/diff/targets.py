"""Finds the targets, and the routines on each, that can no longer be called or now can."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from hipbind_gen.diff.change import Change
from hipbind_gen.project import Project
from hipbind_gen.targets import Targets, load_targets

_Routines = set[tuple[str, str]]  # each one's library and name


def target_changes(old: Project, new: Project) -> Iterator[Change]:
    # Stale rules stop `generate`, but deleting a target's headers is what makes them stale.
    was, now = (load_targets(p.folder, p.specs, p.libraries, judge_rules=False) for p in (old, new))
    before, after = _by_target(old, was), _by_target(new, now)
    # A routine that is gone, or that upstream dropped, is reported as that.
    kept = {
        (library.name, routine.name)
        for library in new.libraries.values()
        for routine in library.routines
        if not routine.prototype.removed_in
    }
    losses: dict[tuple[str, str], list[str]] = defaultdict(list)
    for target in {**before, **after}:
        if target not in after:
            count = f"{len(before[target]):,} routine(s) could be called there"
            yield Change("", "target", target, "removed", True, (count,))
        elif target not in before:
            yield Change("", "target", target, "added", False)
        elif lost := (before[target] - after[target]) & kept:
            for key in lost:
                losses[key].append(target)
            yield Change("", "target", target, "changed", True, (f"lost {len(lost):,} routine(s)",))

    earlier, later = was.callable_routines(), now.callable_routines()
    for release, routines in earlier.items():
        if release.target not in after:
            continue
        if release in later:
            for key in (routines - later[release]) & kept:
                if release.target not in losses[key]:
                    losses[key].append(str(release))
        elif release.entry.minors_differ:
            detail = "its own headers are gone, and its minor releases differ"
            yield Change("", "target", str(release), "removed", True, (detail,))
        else:
            detail = "calls there now follow the headers of another release"
            yield Change("", "target", str(release), "removed", False, (detail,), ("headers",))
    for (library, name), targets in sorted(losses.items()):
        detail = f"no longer available on {', '.join(targets)}"
        yield Change(library, "routine", name, "changed", True, (detail,))


def _by_target(project: Project, targets: Targets) -> dict[str, _Routines]:
    found: dict[str, _Routines] = defaultdict(set)
    for library in project.libraries.values():
        for routine in library.routines:
            for target, reason in targets.availability(library.name, routine.name).items():
                if reason is None:
                    found[target].add((library.name, routine.name))
    return dict(found)
