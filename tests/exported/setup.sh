# shellcheck shell=bash disable=SC2154
# shellcheck source=tools/scripts/exports.sh
source "$root/tools/scripts/exports.sh"
# ATG_EXPORTS="resnet18 minilm whisper vit smollm2" adds the two large ones.
read -ra published <<<"${ATG_EXPORTS:-resnet18 minilm whisper}"
need_exports "${published[@]}"
