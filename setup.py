"""Compiles the kernels: every module that has a `.pxd` beside it. Then writes the word lists' tables.

Where they cannot be compiled, the same source is installed to run as plain Python, unless
PUZZLECLI_REQUIRE_COMPILED is set. PUZZLECLI_SANITIZE builds them with AddressSanitizer and UBSan.
"""

import compileall
import gc
import os
import re
import subprocess
import sys
from pathlib import Path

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
# The loops of these kernels work on Python objects. In all others, such code is built for a quick compilation.
OBJECT_KERNELS = (".linear", ".nodes", ".stepper", ".verifier", ".word_records")
# Cython's short cuts for Python objects, which are slow to compile.
SHORT_CUTS = [
    "FAST_THREAD_STATE",
    "UNPACK_METHODS",
    "USE_DICT_VERSIONS",
    "USE_PYLIST_INTERNALS",
    "USE_PYLONG_INTERNALS",
    "USE_TYPE_SLOTS",
    "USE_UNICODE_INTERNALS",
    "VECTORCALL_TPNEW",
]
# The two checks that are left out are slow to compile, and AddressSanitizer sees any access that they would stop.
SANITIZERS = ["-fsanitize=address,undefined", "-fno-sanitize=null,pointer-overflow", "-fno-sanitize-recover=all"]

# Landmarks in Cython's C. Should a later version change them, the build is only slower.
DEF_FUNCTION = re.compile(r"^static [^(\n]*\b__pyx_p[fw]_\w+\([^;{]*\{\n.*?^\}", re.MULTILINE | re.DOTALL)
C_LOOP = re.compile(r"for \(__pyx_t_|while \(1\)")
END_OF_OUR_CODE = "/* #### Code section: module_exttypes ### */"
IF_GCC_OPTIMISES = "#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)\n{}\n#endif\n"


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return []
    if os.environ.get("PUZZLECLI_SANITIZE"):
        return ["-O0", "-g1", "-fno-wrapv", *SANITIZERS]
    # Fused multiply-adds would make a seeded search differ from one CPU to the next.
    return ["-O3", "-g0", "-pipe", "-ffp-contract=off"]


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
    sources.sort(key=lambda source: -source.stat().st_size)  # So that no core is left with a long one at the end.
    # An intrinsics module is the plain Python twin of a C header, and is never compiled.
    return [kernel(source) for source in sources if not source.stem.endswith("intrinsics")]


def translate(extensions: list[Extension]) -> None:
    """Gives each extension its C in place of its Python source."""
    from Cython.Build import cythonize

    gc.set_threshold(100_000)  # Cython makes many objects and little garbage.
    translated = cythonize(  # type: ignore[no-untyped-call]
        extensions, build_dir="build/cython", compiler_directives=DIRECTIVES, nthreads=CORES, quiet=True
    )
    for extension, in_c in zip(extensions, translated, strict=True):
        extension.sources, extension.depends = in_c.sources, in_c.depends
        if not extension.name.endswith(OBJECT_KERNELS):
            extension.define_macros = [(f"CYTHON_{short_cut}", "0") for short_cut in SHORT_CUTS]
            spare_the_glue(Path(in_c.sources[0]))


def spare_the_glue(c_file: Path) -> None:
    """Has GCC optimise only lightly the code that joins a kernel to Python, which halves its time.

    That is the module's set-up, Cython's helpers, and each `def` function that has no C loop.
    """
    ours, end, cythons = c_file.read_text(encoding="utf-8").partition(END_OF_OUR_CODE)
    if end:  # The mark is not written back, so a file is changed only once.
        attribute = IF_GCC_OPTIMISES.format('__attribute__((optimize("Og")))')
        ours = DEF_FUNCTION.sub(lambda found: found[0] if C_LOOP.search(found[0]) else attribute + found[0], ours)
        c_file.write_text(ours + IF_GCC_OPTIMISES.format('#pragma GCC optimize("Og")') + cythons, encoding="utf-8")


class BuildAllOrNone(build_ext):  # type: ignore[misc]
    """Compiled kernels call each other in C, so a partial build is worse than none."""

    inplace: bool

    def run(self) -> None:
        self.parallel = CORES
        in_place = self.inplace or self.editable_mode
        try:
            translate(self.extensions)
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if os.environ.get("PUZZLECLI_REQUIRE_COMPILED"):
                raise
            self.warn(f"the kernels will run uncompiled: {error}")
            self.inplace = in_place
            self.discard_extensions()
        if in_place:
            compileall.compile_dir(PACKAGE, quiet=1, workers=CORES)  # As an ordinary install does.
        if not os.environ.get("PUZZLECLI_SANITIZE"):  # Those kernels load only after the sanitizer's runtime.
            self.write_tables("." if in_place else self.build_lib)

    def write_tables(self, folder: str) -> None:
        """Runs the package that was just built. That fails when cross-compiling, and the lists are then parsed."""
        code = "from puzzlecli.words.tables import write_tables; write_tables()"
        if subprocess.call([sys.executable, "-B", "-c", code], cwd=folder):
            if os.environ.get("PUZZLECLI_REQUIRE_COMPILED"):
                raise BaseError("the word lists' tables could not be written")
            self.warn("the word lists will have no tables, and load more slowly")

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
            "puzzlecli.dictionaries": ["*.txt", "*.md", "licences/*", "version-1/*"],
        },
        include_package_data=False,
        ext_modules=kernels(),
        cmdclass={"build_ext": BuildAllOrNone},
    )
