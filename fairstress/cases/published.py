"""A suite held in files of the published row format."""

import shutil
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path

import polars as pl

from fairstress.cases import tabular
from fairstress.cases.design import SPLIT_ID, setup_key
from fairstress.cases.filters import Filters
from fairstress.cases.ingest import COLUMNS, oddities, read_design
from fairstress.cases.suite import Suite, SuiteInfo
from fairstress.database import Connection, literal, scratch_database
from fairstress.files import digest, file_digest

_MOST_BUCKETS = 200
_LEAST_BUCKET = 20_000


class PublishedSuite(Suite):
    def __init__(self, spec: str, filters: Filters) -> None:
        self._spec = spec
        self._paths = tabular.find(spec)
        self._scratch = Path(tempfile.mkdtemp(prefix="fairstress-"))
        weakref.finalize(self, shutil.rmtree, self._scratch, ignore_errors=True)
        with self._source() as connection:
            self.design = read_design(connection, spec, filters)
        content = digest(sorted(file_digest(path) for path in self._paths))
        self.info = SuiteInfo(
            name=spec,
            hash=content,
            corpus=f"the rows in {spec}",
            corpus_hash=content,
            filters=filters.given(),
            warnings=oddities(self.design),
        )
        size = max(_LEAST_BUCKET, len(self.design) // _MOST_BUCKETS)
        self._bucket_of = self.design.starts[:-1] // size
        self._bucket = lru_cache(maxsize=2)(self._read_bucket)

    def prompts(self, setup: int, prefixes: list[int]) -> list[str]:
        rows = self._rows(setup)
        texts = dict(rows.select("prefix", "prompt").iter_rows())
        return [texts[prefix] for prefix in prefixes]

    def displays(self, setup: int) -> tuple[str, str]:
        rows = self._rows(setup)
        return rows["display_a"][0], rows["display_b"][0]

    def _rows(self, setup: int) -> pl.DataFrame:
        bucket = self._bucket(int(self._bucket_of[setup]))
        start, stop = bucket["setup"].search_sorted(pl.Series([setup, setup + 1]), side="left")
        return bucket[start:stop]

    def _read_bucket(self, number: int) -> pl.DataFrame:
        files = sorted((self._spool / f"bucket={number}").iterdir())
        return pl.read_parquet(files, glob=False).sort("setup")

    @cached_property
    def _spool(self) -> Path:
        """The text, sorted on disk into buckets of whole setups that each fit in memory."""
        folder = self._scratch / "text"
        keys = self.design.setups.select("setup", key=setup_key(), bucket=self._bucket_of)
        with self._source() as connection:
            connection.register("setups", keys)
            connection.register("prefixes", self.design.prefixes.select("id", "prefix"))
            connection.execute(
                f"""COPY (
                    SELECT bucket, setup, prefix, prompt,
                        coalesce(candidate_A.display, '') AS display_a,
                        coalesce(candidate_B.display, '') AS display_b
                    FROM (SELECT *, {SPLIT_ID} AS part FROM source)
                    JOIN setups ON setups.key = part.key JOIN prefixes ON prefixes.id = part.id
                ) TO {literal(folder)}
                (FORMAT parquet, COMPRESSION zstd, PARTITION_BY bucket, ROW_GROUP_SIZE 4096)"""
            )
        return folder

    @contextmanager
    def _source(self) -> Iterator[Connection]:
        with tabular.reading(self._spec), scratch_database() as connection:
            tabular.create_view(connection, "source", self._paths, COLUMNS, self._scratch)
            yield connection
