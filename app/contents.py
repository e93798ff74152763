"""What Python finds in the app: the standard library, the libraries, Boardpress and the licence notices."""

import json
import re
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import boardpress
from app import runtime
from app.runtime import Files
from boardpress import font
from boardpress.layout.environment import COMPILED, compile_templates
from boardpress.resources import RULES_TEXT, TEMPLATES

# By distribution, the files that are wanted of it.
LIBRARIES = {
    "blinker": "blinker/*.py",
    "charset-normalizer": "charset_normalizer/*.py",
    "click": "click/*.py",
    "et_xmlfile": "et_xmlfile/*.py",
    "flask": "flask/*.py",
    "fontpkg-fira-sans": "fontpkg_fira_sans/*.py "
    + " ".join(f"*/{Path(font.file_of(b)).name}" for b in (False, True)),
    "fonttools": """
        fontTools/__init__.py fontTools/unicode.py */config/*.py */encodings/*.py */misc/*.py */pens/*.py
        */ttLib/__init__.py */ttLib/s*.py */ttLib/tt*.py
        */tables/_*.py */tables/D_S_I_G_.py */tables/DefaultTable.py */tables/ttProgram.py
    """,
    "itsdangerous": "itsdangerous/*.py",
    "jinja2": "jinja2/*.py",
    "markupsafe": "markupsafe/*.py",
    "openpyxl": "openpyxl/*.py",
    "reportlab": "reportlab/__init__.py reportlab/rl_*.py reportlab/lib/*.py reportlab/pdfbase/*.py "
    "reportlab/pdfgen/*.py",
    "tomlkit": "tomlkit/*.py",
    "werkzeug": "werkzeug/*.py",
}
UNUSED = """
    _pyrepl/* compileall.py cProfile.py bdb.py dbm/* doctest.py ftplib.py imaplib.py mailbox.py
    multiprocessing/* optparse.py pdb.py pickletools.py poplib.py profile.py pstats.py pydoc.py smtplib.py
    sqlite3/* tarfile.py trace.py unittest/* wave.py xmlrpc/* _pydatetime.py _pyio.py
    */misc/psLib.py */misc/psOperators.py */misc/psCharStrings.py */misc/plistlib/* */misc/symfont.py
    */pens/momentsPen.py */pens/freetypePen.py */pens/statisticsPen.py */pens/cu2quPen.py
    */pdfbase/_can_cmap_data.py */pdfbase/_cidfontdata.py */pdfbase/cidfonts.py */pdfbase/acroform.py
    */pdfbase/_glyphlist.py */lib/pdfencrypt.py */lib/normalDate.py */lib/testutils.py */lib/rparsexml.py
    werkzeug/debug/* werkzeug/middleware/* boardpress/cli/* boardpress/__main__.py
    charset_normalizer/cli/* charset_normalizer/__main__.py
"""


def standard_library() -> Files:
    files = _used(runtime.unzipped(runtime.pyodide()["python_stdlib.zip"]))
    own = {path: data for path, data in files.items() if "pyodide" in path}  # it reads its docstrings
    rest = {path: data for path, data in files.items() if path not in own}
    return runtime.compiled("standard", rest, lean=True) | runtime.compiled("glue", own, lean=False)


def site_packages() -> Files:
    return (
        runtime.compiled("libraries", _used(_libraries()), lean=True)
        | own_files()
        | {"notices.json": json.dumps(notices()).encode()}
    )


def notices() -> dict[str, str]:
    """By the name of what they cover."""
    files = _folder(runtime.HERE / "licences", "")
    found = {path.removesuffix(".txt"): files[path].decode() for path in sorted(files, key=str.lower)}
    for name in LIBRARIES:
        library = distribution(name)
        paths = [path for path in library.files or () if re.search(r"dist-info/.*LICEN[CS]E", str(path))]
        if not paths:
            raise LookupError(f"{name} comes with no licence notice")
        texts = (path.read_text("utf-8") for path in sorted(paths))
        found[f"{library.name} {library.version}"] = "\n\n".join(texts)
    return found


def _libraries() -> Files:
    return {
        str(path): path.read_binary()
        for name, wanted in LIBRARIES.items()
        for path in distribution(name).files or ()
        if _matches(str(path), wanted)
    }


def own_files() -> Files:
    """Laid out as in the wheel."""
    files = (
        _folder(Path(boardpress.__file__).parent, "boardpress/")
        | _folder(RULES_TEXT, "boardpress/_data/rules_text/")
        | _folder(TEMPLATES, "boardpress/_data/templates/")
    )
    with TemporaryDirectory() as folder:
        compile_templates(TEMPLATES / "print", Path(folder))
        files |= _folder(Path(folder), f"boardpress/_data/templates/print/{COMPILED}/")
    return runtime.compiled("boardpress", _used(files), lean=False)


def _folder(root: Path, prefix: str) -> Files:
    paths = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    return {
        prefix + name: path.read_bytes()
        for name, path in paths.items()
        if not re.search(r"(^|/)(\.|__pycache__)", name)
    }


def _used(files: Files) -> Files:
    return {path: data for path, data in files.items() if not _matches(path, UNUSED)}


def _matches(path: str, patterns: str) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns.split())
