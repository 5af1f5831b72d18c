"""Makes every image in docs/images: `python -m scripts.illustrate`."""
