"""Makes PlatformIO run CMake again, which packs the assets and finds the sources, when they change.

PlatformIO itself looks only at the CMakeLists.txt files, and at whether CMake's cache is there.
"""

from pathlib import Path

Import("env")  # noqa: F821 (PlatformIO supplies both names)
game = Path(env.subst("$PROJECT_DIR")).parent  # noqa: F821
cache = Path(env.subst("$BUILD_DIR")) / "CMakeCache.txt"  # noqa: F821

# A folder changes when it gains or loses a file.
watched = [game / "src", game / "assets", *(game / "assets").rglob("*")]
if cache.exists():
    stats = [path.stat() for path in watched if path.exists()]
    if any(max(stat.st_mtime, stat.st_ctime) > cache.stat().st_mtime for stat in stats):
        cache.unlink()
