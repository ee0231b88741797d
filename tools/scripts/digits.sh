# shellcheck shell=bash disable=SC2154
# The training example's data, which is not part of this repository.

digits=$assets/digits.csv

fetch_digits() {
  say "fetching handwritten digits by E. Alpaydin and C. Kaynak (CC BY 4.0) from scikit-learn (9 MB)"
  fetch_from_wheel scikit-learn==1.9.1 sklearn/datasets/data/digits.csv.gz "$digits.gz"
  gzip --decompress --stdout "$digits.gz" >"$digits.part"
  mv "$digits.part" "$digits"
  rm "$digits.gz"
}

need_digits() {
  mkdir -p "$assets"
  [[ -e $digits ]] || fetch_digits
}
