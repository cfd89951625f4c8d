_base_ = "../baselines/yolov4.py"
