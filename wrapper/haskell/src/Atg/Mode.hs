-- | Gradient, inference and autocast modes. A mode holds for one action on one Haskell thread; a
-- thread that the action forks starts in the default mode. The program needs @-threaded@.
module Atg.Mode
  ( withNoGrad, withGrad, withInference, withCpuAutocast, withCudaAutocast, isGradEnabled
  , ThreadMode (..), withMode, currentMode
  ) where

import Control.Exception (bracket)

import Atg.Internal.BoundThread
import Atg.Internal.Mode
import Atg.Raw

-- | Records nothing for autograd.
withNoGrad :: IO a -> IO a
withNoGrad = withMode $ \mode -> mode {threadModeGrad = 0}

-- | Records again, inside 'withNoGrad'.
withGrad :: IO a -> IO a
withGrad = withMode $ \mode -> mode {threadModeGrad = 1}

-- | Faster than 'withNoGrad', but autograd refuses the tensors that it makes.
withInference :: IO a -> IO a
withInference = withMode $ \mode -> mode {threadModeGrad = 0, threadModeInference = 1}

-- | Runs the operators that allow it in 'Bfloat16' or 'Float16'.
withCpuAutocast, withCudaAutocast :: Dtype -> IO a -> IO a
withCpuAutocast dtype = withMode $ \mode -> mode {threadModeAutocastCpu = dtype}
withCudaAutocast dtype = withMode $ \mode -> mode {threadModeAutocastCuda = dtype}

-- | Whether operators record for autograd.
isGradEnabled :: IO Bool
isGradEnabled = (/= 0) . threadModeGrad <$> currentMode

-- | Runs an action in an edited mode. LibTorch keeps the mode per OS thread, so the action runs on
-- a bound thread: the caller if it is one, and else a helper that the caller waits for.
withMode :: (ThreadMode -> ThreadMode) -> IO a -> IO a
withMode edit action =
  onBoundThread . mayLeaveDefaultMode $
    bracket (currentMode >>= swap . Just . edit) (swap . Just) (const action)

-- | The whole mode.
currentMode :: IO ThreadMode
currentMode = swap Nothing
