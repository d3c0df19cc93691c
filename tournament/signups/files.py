"""Tells a file's kind from its content, and turns away the kinds that hold no readable list."""

import io
import re
import zipfile
import zlib

from django.utils.translation import gettext as _

from tournament.signups.limits import MAX_UNPACKED_BYTES, MEGABYTE
from tournament.signups.reading import Unreadable

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # xls, doc, and any Office file with a password
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp|BM....\0\0\0\0", re.DOTALL)
_ARCHIVE = re.compile(rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|PK\x05\x06")
_MARKUP = re.compile(r"""\s*(<(!doctype|\?xml|html|table|meta|head|body)|\{\s*"|\[\s*[\[{]|\[\s*"|\{\\rtf)""", re.I)
_SUFFIXES = {"xl/workbook.xml": ".xlsx", "xl/workbook.bin": ".xlsb", "content.xml": ".ods"}


def workbook_suffix(data: bytes) -> str | None:
    """The suffix that a spreadsheet should have, or None for what may be text. Raises Unreadable for the rest."""
    if data.startswith(_ZIP):
        return _zip_suffix(data)
    if data.startswith(_COMPOUND_FILE):
        _check_compound_file(data)
        return ".xls"
    if data.lstrip().startswith(b"%PDF-"):
        raise Unreadable(_("This is a PDF. Copy the names from it and paste them, or use the original spreadsheet."))
    if _PICTURE.match(data):
        raise Unreadable(_("This is an image, and Tento reads only text. Type or paste the names."))
    if _ARCHIVE.match(data):
        raise _archive()
    return None


def refuse_markup(text: str) -> None:
    if _MARKUP.match(text):
        raise Unreadable(_("This is HTML, XML, JSON or RTF, not a list. Open it and save the list as CSV or xlsx."))


def damaged() -> Unreadable:
    return Unreadable(_("The spreadsheet is damaged or incomplete. Download it again, or save it as CSV."))


def protected() -> Unreadable:
    return Unreadable(_("The file is protected by a password. Save a copy without the password."))


def _zip_suffix(data: bytes) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_parts(archive)
            return next(suffix for part, suffix in _SUFFIXES.items() if part in archive.namelist())
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise damaged() from error


def _check_parts(archive: zipfile.ZipFile) -> None:
    names = set(archive.namelist())
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        message = _("The file is too large when unpacked: the limit is %(limit)d MB. Save only the names, as CSV.")
        raise Unreadable(message % {"limit": MAX_UNPACKED_BYTES // MEGABYTE})
    if any(part.flag_bits & 1 for part in archive.infolist()) or "encrypted-package" in names:
        raise protected()
    if "word/document.xml" in names or b"opendocument.text" in _start_of(archive, "mimetype"):
        raise _document()
    if names.isdisjoint(_SUFFIXES):
        raise _archive()


def _start_of(archive: zipfile.ZipFile, name: str) -> bytes:
    if name not in archive.namelist():
        return b""
    with archive.open(name) as part:
        return part.read(100)


def _check_compound_file(data: bytes) -> None:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise protected()
    if "WordDocument".encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
        raise _document()


def _document() -> Unreadable:
    return Unreadable(_("This is a Word or Writer document. Copy the names from it and paste them."))


def _archive() -> Unreadable:
    return Unreadable(_("This is a compressed folder, not a spreadsheet. Unpack it, or save the list as CSV or xlsx."))
