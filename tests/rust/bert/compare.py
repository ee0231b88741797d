"""Usage: compare.py PROGRAM. It must classify sentences as Python's transformers does."""

import subprocess
import sys

from huggingface_hub import snapshot_download
from transformers import pipeline

MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
SENTENCES = [
    "A warm, funny film that earns its ending.",
    "Two hours that I will never get back.",
    "It is a film.",
    "The café scenes aren't bad, though the plot wanders and the music never stops.",
    "Not good, not terrible.",
]

folder = snapshot_download(MODEL, allow_patterns=["*.json", "vocab.txt", "model.safetensors"])
printed = subprocess.check_output([sys.argv[1], folder], input="\n".join(SENTENCES), text=True)
expected = pipeline("text-classification", model=folder)(SENTENCES)
for line, wanted in zip(printed.splitlines(), expected, strict=True):
    label, score = line.split()
    gap = abs(float(score) - wanted["score"])
    print(f"{label} {float(score):.6f}, {gap:.1e} from Python's")
    assert label == wanted["label"] and gap < 1e-5
