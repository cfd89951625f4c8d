#!/usr/bin/env bash
# tools/dist_train.sh CONFIG PROCESSES --data DATA [options of tools/train.py]
# For several machines, run it on each with NNODES, NODE_RANK, MASTER_ADDR and PORT set.
set -euo pipefail
config=${1:?Name a config.} processes=${2:?Give the number of processes on this machine.}
exec "${PYTHON:-python}" -m torch.distributed.run --nproc-per-node "$processes" \
  --nnodes "${NNODES:-1}" --node-rank "${NODE_RANK:-0}" \
  --master-addr "${MASTER_ADDR:-127.0.0.1}" --master-port "${PORT:-29500}" \
  -- "$(dirname "$0")/train.py" "$config" "${@:3}"
