"""The paper's detector at 640x640: YOLOv4 with Mish throughout, FIoU, the SemiDS neck, four heads and SE.

It is the last step of the ablation. `mmuw config uw_yolov4_fiou` prints it in one piece. It trains on crops
with Muon; `uw_yolov4_fiou_paper` has the paper's own recipe.
"""

_base_ = "ablation/step6_se.py"
