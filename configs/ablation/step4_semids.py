_base_ = "step3_fiou.py"

model = dict(neck=dict(semi_ds=True))
