// Written by tools/generate from generated/atg.json. Do not edit.
2
