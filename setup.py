"""Compiles the kernels: every module that has a `.pxd` beside it.

Where they cannot be compiled, the same source is installed to run as plain Python, unless
PUZZLECLI_REQUIRE_COMPILED is set. PUZZLECLI_SANITIZE builds them with AddressSanitizer and UBSan.
"""

import compileall
import os
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("puzzlecli")
CORES = os.cpu_count() or 1
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # Annotations are for mypy; C types come from the .pxd.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}
# The two checks that are left out are slow to compile, and AddressSanitizer sees any access that they would stop.
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize=null,pointer-overflow", "-fno-sanitize-recover=all"]


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    if os.environ.get("PUZZLECLI_SANITIZE"):
        return ["-O0", "-g1", "-fno-wrapv", *SANITIZERS]
    # Fused multiply-adds would make a seeded search differ from one CPU to the next.
    return ["-O3", "-g0", "-ffp-contract=off"]


def kernel(source: Path) -> Extension:
    return Extension(
        ".".join(source.with_suffix("").parts),
        [str(source)],
        include_dirs=["."],
        depends=[str(header) for folder in (PACKAGE / "native", source.parent) for header in folder.glob("*.h")],
        extra_compile_args=compiler_flags(),
        extra_link_args=SANITIZERS if os.environ.get("PUZZLECLI_SANITIZE") else [],
    )


def kernels() -> list[Extension]:
    sources = [sidecar.with_suffix(".py") for sidecar in sorted(PACKAGE.rglob("*.pxd"))]
    # An intrinsics module is the plain Python twin of a C header, and is never compiled.
    found = [kernel(source) for source in sources if not source.stem.endswith("intrinsics")]
    translated: list[Extension] = cythonize(  # type: ignore[no-untyped-call]
        found, build_dir="build/cython", compiler_directives=DIRECTIVES, quiet=True
    )
    return translated


class BuildAllOrNone(build_ext):  # type: ignore[misc]
    """Compiled kernels call each other in C, so a partial build is worse than none."""

    inplace: bool

    def run(self) -> None:
        self.parallel = CORES
        in_place = self.inplace or self.editable_mode
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if os.environ.get("PUZZLECLI_REQUIRE_COMPILED"):
                raise
            self.warn(f"the kernels will run uncompiled: {error}")
            self.inplace = in_place
            self.discard_extensions()
        if in_place:
            compileall.compile_dir(PACKAGE, quiet=1)  # As an ordinary install does.

    def discard_extensions(self) -> None:
        for extension in self.extensions:
            Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
        self.extensions.clear()


if __name__ == "__main__":
    setup(
        packages=[*find_packages(include=["puzzlecli*"]), "puzzlecli.boards", "puzzlecli.dictionaries"],
        package_dir={
            "puzzlecli": "puzzlecli",
            "puzzlecli.boards": "boards",
            "puzzlecli.dictionaries": "dictionaries",
        },
        package_data={
            "": ["py.typed", "*.pyi"],
            "puzzlecli.render": ["fonts/*"],
            "puzzlecli.boards": ["*/*"],
            "puzzlecli.dictionaries": ["*.txt", "*.md", "licences/*", "withdrawn/*"],
        },
        include_package_data=False,
        ext_modules=kernels(),
        cmdclass={"build_ext": BuildAllOrNone},
    )
