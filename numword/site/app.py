"""What makes the site an app that can be installed and plays offline."""

import hashlib
import json
from collections.abc import Mapping

from numword import media
from numword.config.site import SiteSettings
from numword.site.assets import Assets
from numword.site.data import PAGE
from numword.site.templates import Templates

MANIFEST = "manifest.webmanifest"
WORKER = "sw.js"

_ICON_SIZES = (192, 512)


def app_icons(site: SiteSettings, templates: Templates, assets: Assets) -> list[dict[str, str]]:
    """The home-screen icons as the manifest lists them, smallest first."""
    if site.icon:
        own = assets.file_url(site.icon)
        return [{"src": own, "sizes": "any", "type": media.media_type(own)}]
    return [
        {
            "src": assets.file_url(templates.path(f"pictures/icon-{size}.png")),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in _ICON_SIZES
    ]


def manifest(site: SiteSettings, icons: list[dict[str, str]]) -> bytes:
    """The web app manifest."""
    members = {
        "name": site.title,
        "description": site.description,
        "lang": site.lang,
        "start_url": PAGE,  # not "./", which some hosts refuse
        "scope": "./",
        "display": "standalone",
        "background_color": site.colours.sky,
        "theme_color": site.colours.sky,
        "icons": icons,
    }
    return f"{json.dumps(members, ensure_ascii=False, indent=2)}\n".encode()


def worker(site: SiteSettings, templates: Templates, files: Mapping[str, bytes]) -> bytes:
    """The service worker that keeps these files. It changes whenever one of them does."""
    version = hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:10]
    deploy = json.dumps({"id": site.id, "version": version, "files": sorted(files)}, indent=2)
    return f"const DEPLOY = {deploy};\n\n{templates.text(f'worker/{WORKER}')}".encode()
