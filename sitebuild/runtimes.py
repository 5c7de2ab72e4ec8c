"""The three WebAssembly runtimes, with the few changes that phones need."""

import re

from boggle_vision.base.errors import SetupError

from .packages import Files, Package

# iOS 16 and 17 refuse to reserve 4 GB of shared memory, whether or not any of it is used.
_SHARED_MEMORY = ("maximum:65536,shared:!0", "maximum:8192,shared:!0")  # in pages of 64 kB
# wasm-gc crashes iOS, so Pyodide does without it there. It tells an iPad from a Mac by its touch
# points, which a worker cannot see. So every Safari does without.
_IPHONE = '/iPad|iPhone|iPod/.test(navigator.userAgent)||navigator.platform==="MacIntel"&&'
_WASM_GC_GUARD = (
    re.escape(_IPHONE) + r"typeof navigator\.maxTouchPoints[^&]+&&navigator\.maxTouchPoints>1",
    _IPHONE + "!/Chrome|Firefox/.test(navigator.userAgent)",
)


def pyodide(package: Package) -> Files:
    scripts = ("pyodide.mjs", "pyodide.asm.mjs")
    return {
        **{name: _changed(package, name, *_WASM_GC_GUARD) for name in scripts},
        **{name: package.files[name] for name in ("pyodide.asm.wasm", "pyodide-lock.json")},
    }


def onnxruntime(package: Package) -> Files:
    script, others = (
        "ort-wasm-simd-threaded.mjs",
        ("ort.wasm.min.mjs", "ort-wasm-simd-threaded.wasm"),
    )
    return {
        script: _changed(package, f"dist/{script}", *_SHARED_MEMORY),
        **{name: package.files[f"dist/{name}"] for name in others},
    }


def opencv(package: Package) -> Files:
    """Its WebAssembly comes as a string in the script, which would cost 80 MB of memory."""
    before, _, rest = package.files["lib/opencv_js.js"].decode().partition("binaryDecode('")
    literal, end, after = rest.partition("')}function getBinarySync")
    escapes = {"n": "\n", "r": "\r", "'": "'", "\\": "\\"}
    binary = re.sub(r"\\(.)", lambda escape: escapes[escape[1]], literal).encode("latin-1")
    return {"opencv.js": f"{before}binaryDecode('{end}{after}".encode(), "opencv.wasm": binary}


def _changed(package: Package, name: str, pattern: str, new: str) -> bytes:
    script, count = re.subn(pattern, new, package.files[name].decode())
    if count != 1:
        cause = f"{name} of {package.name} {package.version} cannot be made safe for iPhones."
        remedy = "Pin a version that has what sitebuild/runtimes.py looks for."
        raise SetupError("build", cause, remedy)
    return script.encode()
