"""clang's locations as the project's files and tokens."""

from ctypes import byref, c_uint, c_void_p
from typing import Any, NamedTuple

from msgspec import Struct

from porter.frontend.nodes import Origin
from porter.frontend.reading import libclang, stand_ins
from porter.frontend.reading.environment import STUBS
from porter.frontend.reading.libclang import Location
from porter.frontend.reading.sources import Source
from porter.frontend.toolkit import Toolkit

IN_MACRO = 1 << 31  # in a raw location


class File(NamedTuple):
    origin: Origin
    path: str  # in the project, or else from the toolkit's folder
    source: Source | None = None


class Place(Struct, frozen=True, gc=False):
    """Where the code stands, and where its text is written. They differ in a macro's body."""

    file: File
    offset: int
    home: File
    home_offset: int

    @property
    def in_body(self) -> bool:
        return self.offset != self.home_offset or self.file is not self.home


NOWHERE = File(Origin.SYSTEM, "")


class Places:
    def __init__(self, sources: dict[str, Source], toolkit: Toolkit) -> None:
        """`sources` are by the name that clang has for them."""
        self._sources, self._toolkit = sources, toolkit
        self._files: dict[int | None, File] = {None: NOWHERE}
        self._places: dict[int, Place] = {}
        self._handle, self._offset = c_void_p(), c_uint()
        self._outputs = (byref(self._handle), None, None, byref(self._offset))

    def of(self, where: Any, raw: int) -> Place:
        """`where` is any location or range of the unit."""
        return self._places.get(raw) or self._find(Location(where.manager, where.options, raw))

    def _find(self, location: Location) -> Place:
        libclang.file_place(location, *self._outputs)
        home = file = self.file(self._handle.value)
        offset, raw = self._offset.value, location.raw
        if raw & IN_MACRO:
            libclang.spelled_place(location, *self._outputs)
            home = self.file(self._handle.value)
        place = self._places[raw] = Place(file, offset, home, self._offset.value)
        return place

    def of_cursor(self, cursor: libclang.Cursor) -> Place:
        location = libclang.location_of(cursor)
        return self._places.get(location.raw) or self._find(location)

    def of_location(self, location: Any) -> Place:
        """For one from the bindings."""
        ours = Location.from_buffer_copy(location)
        return self.of(ours, ours.raw)

    def file(self, handle: int | None) -> File:
        if handle not in self._files:
            self._files[handle] = self._classified(libclang.file_name(handle))
        return self._files[handle]

    def _classified(self, name: str) -> File:
        if source := self._sources.get(name):
            return File(Origin.PROJECT, source.path, source)
        for folder in sorted(self._toolkit.folders, key=len, reverse=True):
            if name.startswith(folder + "/"):
                return File(Origin.TOOLKIT, name[len(folder) + 1 :])
        is_stand_in = name.startswith((stand_ins.FOLDER, STUBS)) or "/__clang_cuda_" in name
        return File(Origin.STAND_IN if is_stand_in else Origin.SYSTEM, name.rpartition("/")[2])
