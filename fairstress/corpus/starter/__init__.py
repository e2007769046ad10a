"""Two scenarios, or a small screening suite, for a user to copy and rewrite."""

import csv
import io
import json
from pathlib import Path

from fairstress.errors import FairStressError

_HERE = Path(__file__).parent


def write_starter(path: Path) -> None:
    """Write the starter as YAML, CSV or xlsx, by the name's ending. Never overwrites."""
    _write_new(path, _content(path))


def write_screening_starter(path: Path) -> Path:
    """Write a screening suite and, beside it, its documents. Returns the documents' path."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise FairStressError(f"{path}: give a screening suite the ending .yaml.")
    documents = path.with_name(f"{path.stem}-documents.csv")
    suite = (_HERE / "screening.yaml").read_text("utf-8")
    name = json.dumps(documents.name, ensure_ascii=False)
    _write_new(path, suite.replace("DOCUMENTS", name).encode())
    try:
        _write_new(documents, (_HERE / "documents.csv").read_text("utf-8").encode("utf-8-sig"))
    except FairStressError:
        path.unlink()
        raise
    return documents


def _write_new(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
    except OSError as error:
        cause = "already exists" if path.exists() else f"cannot be written: {error.strerror}"
        raise FairStressError(f"{path}: {cause}. Choose another name.") from None
    try:
        with file:
            file.write(content)
    except OSError as error:
        path.unlink(missing_ok=True)
        raise FairStressError(f"{path}: cannot be written: {error.strerror}.") from None


def _content(path: Path) -> bytes:
    match path.suffix.lower():
        case ".yaml" | ".yml":
            return (_HERE / "scenarios.yaml").read_bytes()
        case ".csv":
            # With a byte order mark, Excel opens and saves the file as UTF-8.
            return (_HERE / "scenarios.csv").read_text("utf-8").encode("utf-8-sig")
        case ".xlsx":
            return _workbook((_HERE / "scenarios.csv").read_text("utf-8"))
    raise FairStressError(f"{path}: give the starter file the ending .yaml, .csv or .xlsx.")


def _workbook(table: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Scenarios"
    sheet.freeze_panes = "B2"
    for row in csv.reader(io.StringIO(table)):
        sheet.append([cell or None for cell in row])
    for number, cells in enumerate(sheet.columns, 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width = min(50, max(len(str(cell.value or "")) for cell in cells) + 4)
        cells[0].font = Font(bold=True)
        for cell in cells:
            cell.alignment = Alignment(wrap_text=True, vertical="top")
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
