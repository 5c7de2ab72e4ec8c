import os

# Tests share the cores among processes, where threads that spin only take time from each other.
# These are read when numpy and OpenCV load, which is before any conftest has run to its end.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
