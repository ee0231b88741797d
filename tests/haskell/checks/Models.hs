{-# LANGUAGE DeriveAnyClass, DeriveGeneric, OverloadedLabels #-}

-- | Records of layers. test_pure.py has the same model for PyTorch.
module Models (checks, saveResults) where

import Control.Monad (foldM)

import Atg.Layers
import Atg.Pure
import Expect

data Model = Model
  { wordEmbedding :: Embedding
  , _LayerNorm :: LayerNorm
  , gru' :: Gru
  , lstm' :: Lstm
  , features :: (Conv, BatchNorm, Glu, Dropout, Flatten, Linear)
  , others :: [Conv]
  , wide :: SparseLinear
  , scale :: Parameter
  , offset :: Tensor
  }
  deriving (Generic, Parameterized)

newModel :: IO Model
newModel =
  Model <$> newEmbedding 9 4 [#paddingIdx =: -1] <*> newLayerNorm [4]
    <*> newGru 4 3 [#numLayers =: 2, #bidirectional =: True, #batchFirst =: True]
    <*> newLstm 6 4 [#bias =: False]
    <*> ( (,,,,,) <$> newConv 5 6 [3] [#padding =: [1], #bias =: False] <*> newBatchNorm 6 <*> pure (Glu 1)
            <*> pure (Dropout 0.25) <*> pure Flatten <*> newLinearWith 12 2 [#bias =: False]
        )
    <*> sequence [newConv 4 2 [2, 3] [#stride =: [2, 1], #groups =: 2], newConv 1 2 [2, 2, 2] [#dilation =: [2]]]
    <*> newSparseLinear 7 2 <*> newParameter (ones [2]) <*> pure (zeros [2])

tokens :: Tensor
tokens = remainderScalar (view (arange 15) [3, 5]) 9

encoded :: Model -> Tensor
encoded m = forward (wordEmbedding m, _LayerNorm m, gru' m, lstm' m) tokens

finished :: Model -> Tensor -> Tensor
finished m y = y * valueOf (scale m) + offset m + forward (wide m) (toSparse (eyeM 3 7))

saveResults :: IO ()
saveResults = do
  manualSeed 3
  fresh <- newModel
  saveModel "fresh.safetensors" fresh
  model <- loadModel "state.pt" fresh
  trainer <- newTrainerWith OptimizerSgd (\o -> o {optimizerLearningRate = 0.1, optimizerMomentum = 0.9, optimizerWeightDecay = 0.1}) model
  let train m _ = do
        (y, layers) <- forwardTraining (features m) (encoded m)
        runStep trainer m {features = layers} (mean (finished m y ** 2))
  foldM train model "abc" >>= saveModel "trained.safetensors"
  let x = sin (view (arange 120) [1, 4, 5, 6])
      (one, state) = runGru (gru' model) (x ! (0, 0, All, UpTo 4)) (Just (ones [4, 3]))
      (many, (hidden, cell)) = runLstm (lstm' model) (x ! 0) (Just (ones [1, 5, 4], -ones [1, 5, 4]))
      slopes = grad (sum' (encoded model)) (parameters (gru' model))
  saveModel "results.safetensors" $
    [finished model (forward (features model) (encoded model)), one, state, many, hidden, cell]
      ++ zipWith forward (others model) [x, x ! NewAxis] ++ clipByNorm 0.01 slopes

checks :: [Check]
checks =
  [ ( "a-state-that-does-not-fit-is-refused", do
        model <- newLinear 2 3
        let state = stateDict model
        fails ErrInvalidArgument "it lacks bias" (loadStateDict (take 1 state) model)
        fails ErrInvalidArgument "the model has no extra" (loadStateDict (("extra", 0) : state) model)
        fails ErrInvalidArgument "bias has the shape [2], not [3]" (loadStateDict (("bias", ones [2]) : state) model)
        part <- loadStateDict (("bias", toDtype (ones [3]) Float16) : state) model
        pure (map (dtype . snd) (stateDict part), lookup "bias" (stateDict part)) `gives` ([Float32, Float32], Just (ones [3]))
        fails ErrInvalidArgument "2 groups do not divide 3 inputs" (newConv 3 4 [1] [#groups =: 2])
    )
  , ( "a-shared-parameter-stays-shared", do
        w <- newParameter (ones [1])
        model <- loadStateDict [("1", 2 * ones [1])] [w, w]
        trainer <- newTrainer OptimizerSgd 0.125 model
        final <- foldM (\m _ -> runStep trainer m (product (map valueOf m))) model "ab"
        pure (length (parameters final), map (asValue . valueOf) final) `gives` (1, [1.125, 1.125 :: Float])
    )
  , ( "a-step-refuses-what-is-not-its-model", do
        model <- newLinear 2 1
        trainer <- newTrainer OptimizerSgd 0.1 model
        let loss m = sum' (forward m (ones [2]))
        next <- runStep trainer model (loss model)
        fails ErrInvalidArgument "depends on no parameter" (runStep trainer next (loss model))
        other <- newLinear 2 3
        fails ErrInvalidArgument "was made for parameters of the shapes" (runStep trainer other (loss other))
        fails ErrInvalidArgument "0 gradients for 2 parameters" (runStepWithGradients trainer next [])
    )
  , ( "detached-layers-are-not-trained", do
        model <- (,) <$> (newLinear 2 2 >>= detached) <*> newLinear 2 1 >>= convertModel (`toDtype` Float64)
        trainer <- newTrainer OptimizerAdamw 0.1 model
        next <- runStep trainer model (sum' (forward model (toDtype (ones [2]) Float64)))
        pure (zipWith (==) (stateDict model) (stateDict next)) `gives` [True, True, False, False]
    )
  , ( "training-resumes-from-its-state", do
        start <- newLinear 2 1
        first <- newTrainer OptimizerAdam 0.1 start
        let train trainer m = runStepWithGradients trainer m (grad (sum' (forward m (ones [2])) ** 2) (parameters m))
        middle <- train first start
        setRate first 0.05
        second <- newTrainer OptimizerAdam 1 middle
        trainerState first >>= setTrainerState second
        wanted <- stateDict <$> train first middle
        stateDict <$> train second middle `gives` wanted
    )
  ]
