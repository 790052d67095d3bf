"""Finds the checks that a routine has lost. Programs still run, but their mistakes reach C."""

from __future__ import annotations

from collections import defaultdict

from hipbind_gen.model import api

_ANYWHERE = (None, api.Space.EITHER)


def lost_checks(old: api.Routine, new: api.Routine) -> dict[str, list[str]]:
    """Each kind of check, with the parameters that had it and no longer do."""
    lost = defaultdict(list)
    if len(old.parameters) == len(new.parameters):  # by position, as one may have been renamed
        pairs = list(zip(old.parameters, new.parameters, strict=True))
    else:
        pairs = [(a, b) for a in old.parameters for b in new.parameters if a.name == b.name]
    for was, now in pairs:
        if was.role != now.role:
            for check in _lost(was.role, now.role):
                lost[check].append(now.name)
    for check in _result_checks(old.result, new.result):
        lost[check].append("the result")
    return dict(sorted(lost.items()))


def _result_checks(old: object, new: object) -> set[str]:
    if isinstance(old, api.Returned):
        return _checks(old) - (_checks(new) if isinstance(new, api.Returned) else set())
    if not isinstance(old, api.Status):
        return set()
    still_raises = isinstance(new, api.Status) and set(new.tolerated) <= set(old.tolerated)
    return set() if still_raises else {"status"}


def _lost(old: api.Role, new: api.Role) -> set[str]:
    lost = _checks(old) - _checks(new)
    if isinstance(old, api.Value) and isinstance(new, api.Value):
        lost |= {"value"} if len(new.requires) < len(old.requires) else set()
    # Without a size there is nothing to say of its parts.
    return lost - {"batch size", "None"} if "size" in lost else lost


def _checks(role: api.Role) -> set[str]:
    return {check for check, is_made in _facts(role).items() if is_made}


def _facts(role: api.Role) -> dict[str, object]:
    """A role that hipbind fills in itself can't be given the wrong memory, so it has them all."""
    memory = dict.fromkeys(("size", "element type", "memory space", "None"), True)
    match role:
        case api.Value():
            return {
                "type": role.type is not api.Opaque.ADDRESS,
                "None": not role.nullable and role.type is not api.Opaque.ADDRESS,
                "value": role.requires,
                "lifetime": role.kept or role.destroyed,
                "remembered facts": role.remembers,
            }
        case api.Array(shape=shape):
            return {
                "size": role.is_sized,
                "batch size": shape.batch,
                "layout": shape.matrix or shape.ld or shape.inc or shape.axes,
                "element type": role.element or role.attribute or shape.unit,
                "memory space": role.space not in _ANYWHERE or role.on_host,
                "None": role.is_sized and role.nullable is not True,
                "read-only memory": role.writable,
                "lifetime": role.kept or role.owner,
            }
        case api.Table():
            return _facts(role.item) | {"batch size": role.count}
        case api.Scalar():
            return memory | {"None": role.nullable is not True}
        case api.Returned():
            return memory | {
                "read-only memory": True,
                "lifetime": role.destroy or role.owner,
                "remembered facts": role.remembers or role.element or role.answers,
            }
        case api.Result() | api.Updated() | api.ReturnedText():
            return memory | {"read-only memory": True}
    return {"lifetime": True}  # of a callback and its user data
