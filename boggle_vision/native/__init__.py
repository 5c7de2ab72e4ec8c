"""What only a computer has: onnxruntime, Pillow, PDF, Tesseract, downloads, files and folders."""
