"""The handheld as a web page: the PyBadge's own files, on MicroPython's WebAssembly build."""
