"""Writes the settings reference and the schema from the models. Run it as `make reference`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from annotated_types import Ge, Le
from pydantic.fields import FieldInfo

from numword.config import schema
from numword.config.models import Settings
from numword.config.project import default_values
from numword.fields.mistakes import sections_of

DOCS = Path(__file__).parent
START = "<!-- `make reference` writes all below this line from the models. -->\n"


def pages() -> dict[Path, str]:
    """What each generated file should hold."""
    page = DOCS / "settings.md"
    introduction = page.read_text(encoding="utf-8").partition(START)[0]
    tables = "".join(_tables())
    return {page: introduction + START + tables, DOCS / schema.FILE_NAME: schema.settings_schema()}


def _tables() -> Iterator[str]:
    """A table for each section. A row that an earlier table has is named, and not repeated."""
    sections = dict(sections_of(Settings))
    first_in: dict[str, str] = {}
    for at, section in sections.items():
        defaults, name = _defaults_at(at), ".".join(at)
        is_list = not isinstance(defaults, dict)
        rows, repeated = [], defaultdict(list)
        for key, field in section.model_fields.items():
            if (*at, key) in sections and not is_list:  # its own table introduces it
                continue
            default = _default(field, None if is_list else defaults.get(key))
            row = f"| `{key}` | {default} | {_meaning(field)} |\n"
            if first_in.setdefault(row, name) == name:
                rows.append(row)
            else:
                repeated[first_in[row]].append(f"`{key}`")
        if not rows and not repeated:
            continue
        yield f"\n## {'Each of ' * is_list}`{name}`\n" if at else "\n## Top level\n"
        notes = [f"Takes {', '.join(keys)} as in `{other}`." for other, keys in repeated.items()]
        if notes:
            yield f"\n{' '.join(notes)}\n"
        if rows:
            yield "\n| setting | default | meaning |\n|---|---|---|\n" + "".join(rows)


def _defaults_at(at: tuple[str, ...]) -> Any:
    """A section's defaults, or a list of tiers. None for what lies inside a list."""
    defaults: Any = default_values()
    for key in at:
        defaults = defaults.get(key) if isinstance(defaults, dict) else None
    return defaults


def _default(field: FieldInfo, value: Any) -> str:
    if value is None and field.is_required():
        return "required"
    value = field.default if value is None else value
    if isinstance(value, list | tuple) and value:
        return f"`[{', '.join(map(str, value))}]`"
    if value is None or value in ("", [], (), {}):
        return "none"
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"


def _meaning(field: FieldInfo) -> str:
    low = [limit.ge for limit in field.metadata if isinstance(limit, Ge)]
    high = [limit.le for limit in field.metadata if isinstance(limit, Le)]
    bounds = f" ({low[0]}–{high[0]:,})" if low and high else ""
    return re.sub(r"\|", r"\\|", f"{field.description}{bounds}")


if __name__ == "__main__":
    for path, content in pages().items():
        path.write_text(content, encoding="utf-8", newline="\n")
