-- | Files of named tensors.
module Atg.Checkpoint (loadCheckpoint, saveCheckpoint) where

import Atg.Call
import Atg.Internal.Handle
import Atg.Raw

-- | Every tensor of a safetensors or @torch.save@ file, in its order. No code from the file runs.
loadCheckpoint :: FilePath -> Device -> IO [(String, Tensor)]
loadCheckpoint path device =
  run (returns namedTensors atg_checkpoint_load `string` path `value` device)

-- | Writes a safetensors file. After a failure, the old file is whole.
saveCheckpoint :: FilePath -> [(String, Tensor)] -> IO ()
saveCheckpoint path tensors = run (does atg_checkpoint_save `tensorList` tensors `string` path)
