{-# LANGUAGE OverloadedLabels #-}

module Training (checks) where

import Control.Monad (forM_)
import Data.Maybe (fromJust, isJust)

import Atg
import qualified Atg.Ops as T
import Expect

checks :: [Check]
checks =
  [("autograd", autograd), ("modes", modes), ("functions", functions), ("optimizers", optimizers)]

storedGrad :: Tensor -> IO Tensor
storedGrad = fmap fromJust . gradOf

autograd :: IO ()
autograd = do
  x <- leaf [3, 4]
  unused <- leaf [0]
  cubes <- T.powTensorScalar x 3 >>= T.sum
  [slope, absent] <- gradientsWith [cubes] [x, unused] [#createGraph =: True, #allowUnused =: True]
  pure slope `holds` [27, 48]
  pure (isDefined absent) `gives` False
  (T.sum slope >>= (`gradients` [x]) >>= T.cat) `holds` [18, 24]
  (isJust <$> gradOf x) `gives` False

  squares <- T.square x
  halves <- floats [0.5, 0.5]
  backwardWith [squares] [#weights =: [halves]]
  clipGradNorm [x] 1 `holds` [5]
  storedGrad x `holds` [0.6, 0.8]
  clipGradValue [x] 0.7
  storedGrad x `holds` [0.6, 0.7]
  setGrad x Nothing
  (isJust <$> gradOf x) `gives` False

modes :: IO ()
modes = do
  x <- leaf [1]
  initial <- currentMode
  let records = T.exp x >>= requiresGrad
  withNoGrad records `gives` False
  withNoGrad (withGrad records) `gives` True
  withInference records `gives` False
  (T.ones [2, 2] >>= \m -> withCpuAutocast Bfloat16 (T.mm m m) >>= dtypeOf) `gives` Bfloat16
  fails ErrInvalidArgument "atg_reshape" (withNoGrad (T.reshape x [2]))
  currentMode `gives` initial

cube :: Function
cube = Function "cube" forward derivative
  where
    forward inputs = (\outputs -> (outputs, inputs)) <$> mapM (`T.powTensorScalar` 3) inputs
    derivative saved weights = sequence (zipWith slope saved weights)
    slope x weight = T.square x >>= (`T.mulScalar` 3) >>= fmap Just . T.mul weight

functions :: IO ()
functions = do
  x <- leaf [2]
  [y] <- applyFunction cube [x]
  collectGarbage
  pure y `holds` [8]
  backward y
  storedGrad x `holds` [12]
  fails ErrCallback "no forward" (applyFunction cube {functionForward = error "no forward"} [x])
  [z] <- applyFunction cube {functionBackward = \_ _ -> fail "no backward"} [x]
  fails ErrCallback "no backward" (backward z)

optimizers :: IO ()
optimizers = do
  [x, y] <- mapM leaf [[1], [1]]
  let make = do
        optimizer <- newOptimizer OptimizerSgd [x] (\o -> o {optimizerMomentum = 0.5})
        addGroup optimizer [y] (\o -> o {optimizerMomentum = 0}) `gives` 1
        pure optimizer
      descend optimizer = zeroGrad optimizer >> T.add x y >>= backward >> step optimizer
  first <- make
  forM_ [0, 1] $ \group -> setLearningRate first group 0.1
  descend first
  optimizerState first >>= saveCheckpoint "state"

  second <- make
  loadCheckpoint "state" Cpu >>= setOptimizerState second
  (optimizerLearningRate <$> groupOptions second 1) `gives` 0.1
  descend second
  T.cat [x, y] `holds` [1 - 0.1 - 0.1 * 1.5, 1 - 0.1 - 0.1]
  fails ErrInvalidArgument "learning_rate" (setLearningRate second 0 (-1))
