_base_ = "step5_four_heads.py"

model = dict(backbone=dict(se_ratio=16))
