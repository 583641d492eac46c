"""Composes a site in memory: its files by name."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import urljoin

from numword.config.project import Project
from numword.config.site import SiteSettings
from numword.modes import MODES
from numword.pack import ChainStage, Pack, Stage
from numword.site import app, hosts, markbook, notices
from numword.site.app import icon_notices
from numword.site.assets import Assets, Code
from numword.site.bundle import MAIN
from numword.site.contents import contents, site_id
from numword.site.data import PAGE, data_script, script_json, table_script
from numword.site.jinja import render
from numword.site.later import first_text, later_text, split_styles
from numword.site.lesson import lesson_data
from numword.site.policy import content_security_policy, has_policy
from numword.site.scripts import SHEETS, Script, code_scripts, data_scripts, script_lists
from numword.site.sprites import sprite_sheet
from numword.site.stages import (
    borrowed_by,
    first_and_later,
    has_tables,
    later_name,
    months_of,
    shipped_modes,
)
from numword.site.styles import blocked_origins, own_styles
from numword.site.templates import Templates
from numword.site.text import PLAYERS, markbook_text
from numword.site.worlds import worlds
from numword.system import media, outputs
from numword.system.files import read_text

Files = dict[str, bytes]
_Data = dict[str, object]

NO_JEKYLL = ".nojekyll"


def compose_site(pack: Pack, project: Project, *, single_file: bool = False) -> Files:
    """Every file of the site for a proven pack."""
    site = project.settings.site
    templates = Templates(project.folder)
    assets = Assets(single_file=single_file)
    has_words = _draws_on_word_lists(pack)
    credits = notices.notices(templates, project.game.audience.words.licences if has_words else [])
    data = _page_data(pack, project, assets)
    marks = _markbook(pack, project, data, assets)
    if not _is_app(site, assets):
        page = _page(pack, project, data, assets, touch_icon=None, preview=None, credits=credits)
        files = assets.files | marks | {PAGE: page}
        return hosts.packaged(site, site_id(pack, site), templates, files)

    icons = app.app_icons(site, templates, assets)
    crawled = Assets(single_file=False)  # for link previews, and of no use to an offline player
    preview = crawled.file_url(site.preview or templates.path("pictures/preview.png"))
    page = _page(
        pack,
        project,
        data,
        assets,
        touch_icon=icons[0]["src"],
        preview=urljoin(_folder_url(site), preview),
        credits=None,
    )
    files = assets.files | {
        PAGE: page,
        **marks,
        app.MANIFEST: app.manifest(site, icons),
        notices.FILE_NAME: credits.encode(),
    }
    if site.offline:
        files[app.WORKER] = app.worker(site_id(pack, site), templates, files)
    return files | crawled.files | {NO_JEKYLL: b""}


def played_by(mode: str, pack: Pack) -> list[Stage]:
    """A mode's own stages, and those of the modes that borrow it."""
    players = {mode, *(other for other in pack.tiers if mode in borrowed_by(other, pack))}
    return [stage for stage in pack.stages if stage.mode in players]


def _draws_on_word_lists(pack: Pack) -> bool:
    """A stage of hidden words has only a teacher's own, and no bonus words."""
    modes = (mode for mode in shipped_modes(pack) if MODES[mode].uses_lexicon)
    stages = (stage for mode in modes for stage in played_by(mode, pack))
    return not all(isinstance(stage, ChainStage) and stage.ask for stage in stages)


def _keeps_results(pack: Pack, project: Project) -> bool:
    return pack.is_practice or project.settings.play.players


def _spells_only_numbers(pack: Pack) -> bool:
    stages = (stage for stage in played_by("word", pack) if isinstance(stage, ChainStage))
    return all(target.kind == "digits" for stage in stages for target in stage.targets)


def _has_markbook(pack: Pack, project: Project) -> bool:
    """A host keeps marks of its own, and shows only the one page."""
    return _keeps_results(pack, project) and not project.settings.site.host


def _is_app(site: SiteSettings, assets: Assets) -> bool:
    """Whether the site stands alone. A host's frame is not installed, cached or linked out of."""
    return not (assets.single_file or site.host)


def _folder_url(site: SiteSettings) -> str:
    url = site.url or ""
    return f"{url}/" if url and not url.endswith(("/", ".html")) else url


def _page(pack: Pack, project: Project, data: _Data, assets: Assets, **extras: str | None) -> bytes:
    site = project.settings.site
    templates = Templates(project.folder)
    core, *lazy = _game_scripts(pack, project, assets)
    lazy += later_text(pack, project.text_for(pack.stages), assets)
    # Two modes may need the same bonus words.
    up_front = dict.fromkeys(script.code for script in lazy if assets.single_file)
    before = [*hosts.adapter(site, templates, assets), *_own_scripts(site, assets)]
    scripts = [*before, core.code, *up_front]
    features = [PLAYERS] if _keeps_results(pack, project) else []
    sheet, later = split_styles(pack, project, assets, features)
    styles = [sheet, *(each.code for each in later if assets.single_file)]
    if site.css:
        styles.append(assets.code("own.css", own_styles(site.css, assets)))
    data = data | _lazy_data(pack, project, [] if assets.single_file else later + lazy)
    page = render(
        templates,
        f"{PAGE}.jinja",
        site=site,
        features=features,
        direction=project.settings.interface_language.direction,
        text=data["text"],
        modes=data["modes"],
        markbook=data["markbook"],
        site_data=script_json(data),
        scripts=scripts,
        styles=styles,
        policy=content_security_policy(site, scripts, styles, single_file=assets.single_file),
        sprites=sprite_sheet(templates, pack.tiers, of_numbers=_spells_only_numbers(pack)),
        logo=site.logo and assets.file_url(site.logo),
        background=assets.file_url(site.background or templates.path("svg/background.svg")),
        favicon=assets.file_url(site.icon or templates.path("svg/favicon.svg")),
        notices=notices.FILE_NAME if _is_app(site, assets) else None,
        **extras,
    )
    return outputs.PAGE.sealed(page.encode())


def _markbook(pack: Pack, project: Project, data: _Data, assets: Assets) -> Files:
    if not _has_markbook(pack, project):
        return {}
    text = markbook_text(project.text_for(pack.stages), pack.tiers)
    return {markbook.PAGE: markbook.markbook_page(project, data, text, assets)}


def _game_scripts(pack: Pack, project: Project, assets: Assets) -> Iterator[Script]:
    modes, keeps_results = shipped_modes(pack), _keeps_results(pack, project)
    boards = (stage for stage in pack.stages if isinstance(stage, ChainStage))
    yield from code_scripts(
        Templates(project.folder),
        assets,
        f"{PLAYERS}/{MAIN}" if keeps_results else MAIN,
        modes,
        asking=(stage.mode for stage in boards if stage.targets[0].item),
        keeps_results=keeps_results,
        with_tables=filter(has_tables, modes),
    )
    for mode in modes:
        for name, stages in _stage_data(mode, pack, single_file=assets.single_file):
            chains = [stage for stage in stages if isinstance(stage, ChainStage)]
            source = table_script(name, chains) if has_tables(mode) else data_script(name, stages)
            code = assets.code(f"{name}-stages.js", source)
            is_later = name == later_name(mode)
            yield Script((mode,), code, has_stages=True, when="later" if is_later else "scripts")
        data = MODES[mode].site_data(project.game, played_by(mode, pack))
        yield from data_scripts(mode, data, assets, is_practice=pack.is_practice)


def _stage_data(
    mode: str, pack: Pack, *, single_file: bool
) -> Iterator[tuple[str, Sequence[Stage]]]:
    if MODES[mode].dated:
        yield from months_of(mode, pack)
    elif mode in pack.tiers:
        yield from [(mode, pack.stages_of(mode))] if single_file else first_and_later(mode, pack)


def _addresses(mode: str, pack: Pack, lazy: list[Script]) -> Mapping[str, object]:
    """Where the page finds a mode's scripts."""

    def urls(name: str, *, stages: bool) -> list[str]:
        return [each.code.url for each in lazy if name in each.modes and each.has_stages == stages]

    if not MODES[mode].dated:
        return script_lists(mode, lazy)
    return {
        "scripts": urls(mode, stages=False),
        "months": urls(mode, stages=True),
        "borrowed": {name: urls(name, stages=False) for name in borrowed_by(mode, pack)},
    }


def _own_scripts(site: SiteSettings, assets: Assets) -> Iterator[Code]:
    for script in site.scripts:
        if isinstance(script, Path):
            yield assets.code(f"{script.stem}.js", read_text(script, media.MAX_BYTES))
        else:
            yield Code(url=script)


def _lazy_data(pack: Pack, project: Project, lazy: list[Script]) -> _Data:
    """The part of a page's data that says which scripts it may load."""
    modes = [
        {
            "name": mode,
            "bonus": MODES[mode].bonus,
            **_addresses(mode, pack, lazy),
            "tiers": tiers,
        }
        for mode, tiers in pack.renamed(project.settings.site.tier_names).tiers.items()
    ]
    return {"sheets": script_lists(SHEETS, lazy)["scripts"], "modes": modes}


def _page_data(pack: Pack, project: Project, assets: Assets) -> _Data:
    """For a page that loads no more scripts."""
    settings, site = project.settings, project.settings.site
    text = project.text_for(pack.stages)
    return {
        "id": site_id(pack, site),
        "title": site.title,
        "lang": site.lang,
        "unlock_all": site.unlock_all,
        "contents": contents(pack),
        "lesson": lesson_data(pack, text, project.lesson),
        "host": site.host,
        "manifest": app.MANIFEST if _is_app(site, assets) else None,
        "worker": app.WORKER if site.offline and _is_app(site, assets) else None,
        "markbook": markbook.PAGE if _has_markbook(pack, project) else None,
        "play": settings.play.model_dump(),
        "scoring": settings.scoring.model_dump(),
        "text": first_text(pack, text, keeps_results=_keeps_results(pack, project)),
        **_lazy_data(pack, project, []),
        "worlds": worlds(pack, site, Templates(project.folder), assets),
    }


def site_advice(project: Project) -> Iterator[str]:
    """A line for each thing in a site that will not work as its publisher expects."""
    site = project.settings.site
    yield from icon_notices(site)
    if site.css and has_policy(site):
        yield from blocked_origins(site.css, site.origins)
