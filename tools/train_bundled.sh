#!/usr/bin/env bash
# tools/train_bundled.sh uw_dino|uw_edge SOURCES MINUTES [options of mmuw train]
# The recipe of the bundled weights. SOURCES is the output of tools/prepare_bundled_data.py.
set -euo pipefail
model=${1:?Name uw_dino or uw_edge.} sources=${2:?Name the directory of sources.} minutes=${3:?Give the minutes.}
sea_bed=holothurian,echinus,scallop
options=(--classes "$sea_bed,starfish,fish" --absent uodd=fish --absent "aquarium=$sea_bed")
for name in uodd duo aquarium deepfish kelp close_ups reef_top; do
  options+=(--data "$sources/$name")
done
for name in deepfish kelp close_ups reef_top; do  # hard negatives for the sea-bed classes
  options+=(--absent "$name=$sea_bed,starfish")
done
crops=(stretch=1.25 colour=0.2 water=0.1 upside_down=0.05 shrink=True anywhere=0.3 balance=0.5)
if [ "$model" = uw_dino ]; then
  crops+=('zoom=(0.85,1.65)' class_weights.fish=2.5)
  options+=(--batch 12 --set model.backbone.frozen_stages=6)
else
  crops+=('zoom=(0.8,1.8)' class_weights.fish=1.6 crop=192 late_crop=320)
  options+=(--batch 20 --set model.backbone.frozen_stages=0 --set train_cfg.validate_first=False)
  options+=(--teacher uw_dino --set 'mmuw.teacher_classes=[fish]' --absent duo=fish)
  options+=(--data "$sources/bruv_unlabelled" --absent "bruv_unlabelled=$sea_bed,starfish")
fi
options+=(--set optim_wrapper.optimizer.lr=0.002)
for setting in "${crops[@]}"; do
  options+=(--set "mmuw.crops.$setting")
done
exec "${PYTHON:-python}" -m mmuw train "$model" --minutes "$minutes" --set train_cfg.val_share=0 "${options[@]}" "${@:4}"
