{-# LANGUAGE OverloadedLabels #-}

-- | The tour that tests/support/tour.py describes.
module Tour (tour) where

import Data.Maybe (isNothing)

import Atg
import qualified Atg.Api as Api
import qualified Atg.Ops as T
import Expect

tour :: IO ()
tour = do
  inputs <- Api.checkpointLoad "inputs.safetensors" Cpu
  [x, w, m] <- mapM (Api.tensorListFind inputs) ["x", "w", "m"]

  model <- Api.moduleLoadTorchscript "model.pt" Cpu
  forward <- Api.moduleMethod model "forward"
  input <- Api.valueFromTensor m
  output <- Api.callableCall forward [input] Nothing >>= Api.valueToTensor
  Just weight <- lookup "0.weight" <$> (Api.moduleParameters model >>= Api.listToPairs)

  topk <- Api.operatorFind "aten::topk"
  arguments <- sequence [pure input, Api.valueFromInt 2, Api.valueFromBool False]
  both <- Api.callableCall topk arguments (Just ["", "", "largest"])
  smallest <- Api.valueItem both 0 >>= Api.valueToTensor
  fails ErrInvalidArgument "names has 1 elements, and needs 3" $
    Api.callableCall topk arguments (Just ["largest"])
  (Api.valueFromString "gr\246\223e" >>= Api.valueToString) `gives` "gr\246\223e"

  shared <- Api.dlpackExport m >>= (`Api.dlpackImport` False)
  Api.tensorData m >>= gives (Api.tensorData shared)

  let geometry = [#stride =: [2, 1], #paddingBegin =: [1]]
  conv <- Api.nnConv x w Nothing geometry
  (noInput, Just weightGradient, noBias) <- Api.nnConvBackward conv x w geometry (False, True, False)
  expect "unwanted gradients" (isNothing noInput && isNothing noBias)
  fails ErrInvalidArgument "dilation has 3 elements" (Api.nnConv x w Nothing [#dilation =: [1, 1, 1]])
  pooled <- Api.nnMaxPool x [2, 2] [#ceilMode =: True]
  (_, indices) <- Api.nnMaxPoolWithIndices x [2, 2] [#ceilMode =: True]

  parameter <- T.clone m >>= requireGrad
  T.square parameter >>= T.sum >>= backward
  norm <- Api.autogradClipGradNorm [parameter] 0.5 1
  Just clipped <- gradOf parameter

  hooked <- T.clone m >>= requireGrad
  hook <- addGradientHook hooked (fmap Just . (`T.mulScalar` 3))
  T.sum hooked >>= backward
  Api.gradientHookRemove hook
  T.sum hooked >>= backward
  (gradOf hooked >>= mapM toList) `gives` Just (replicate 15 (4 :: Float))
  _ <- addGradientHook hooked (const (ioError (userError "no thanks")))
  fails ErrCallback "no thanks" (T.sum hooked >>= backward)

  optimizer <- newOptimizer OptimizerSgd [parameter] (\o -> o {optimizerLearningRate = 0.5})
  setLearningRate optimizer 0 0.25
  group <- Api.optimizerAddGroup optimizer [w] Nothing
  Api.optimizerLearningRate optimizer group `gives` 0.5

  manualSeed 11
  generator <- Api.generatorDefault Cpu
  state <- generatorState generator
  _ <- T.rand [9]
  setGeneratorState generator state
  drawn <- T.rand [4]

  results <- Api.listFromPairs
    [ ("model", output), ("model_weight", weight), ("smallest", smallest), ("dlpack", shared)
    , ("conv", conv), ("conv_weight_gradient", weightGradient), ("pooled", pooled)
    , ("indices", indices), ("norm", norm), ("clipped", clipped), ("drawn_again", drawn)
    ]
  Api.checkpointSave results "results.safetensors"
