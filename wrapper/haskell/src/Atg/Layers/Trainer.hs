-- | Optimizers that give a new model and leave the old one as it was.
module Atg.Layers.Trainer
  ( Trainer, newTrainer, newTrainerWith, runStep, runStepWithGradients, clipByNorm, setRate
  , trainerState, setTrainerState
  ) where

import Control.Concurrent.MVar
import Control.Exception (evaluate, finally)
import Control.Monad (forM, when, zipWithM, (>=>))
import qualified Data.Map as Map
import Data.Maybe (catMaybes)

import qualified Atg.Autograd as Mutable
import Atg.Internal.Error (refuse)
import Atg.Layers.Parameterized
import qualified Atg.Ops as Ops
import Atg.Optimizer
import Atg.Pure
import Atg.Pure.Gradient
import Atg.Pure.Tensor (mutable, perform)
import qualified Atg.Tensor as Mutable

-- | An optimizer's state, for models of one structure.
--
-- The library's optimizer writes to its tensors. A step therefore points them at fresh copies of the
-- parameters, which become the new model's once they are written.
data Trainer = Trainer (MVar ()) Optimizer [Mutable.Tensor]

-- | With a learning rate, and otherwise PyTorch's defaults for the algorithm.
newTrainer :: Parameterized a => OptimizerAlgorithm -> Double -> a -> IO Trainer
newTrainer algorithm rate = newTrainerWith algorithm (\o -> o {optimizerLearningRate = rate})

-- | The function edits PyTorch's defaults for the algorithm.
newTrainerWith ::
  Parameterized a => OptimizerAlgorithm -> (OptimizerOptions -> OptimizerOptions) -> a -> IO Trainer
newTrainerWith algorithm edit model = do
  -- Copies, since autograd counts a step as a change to every tensor that these were views of.
  copies <- mapM (thaw . valueOf) (parameters model)
  written <- forM copies (fmap (mutable . valueOf) . newParameter . unsafeFreeze)
  Trainer <$> newMVar () <*> perform (newOptimizer algorithm written edit) <*> pure written

-- | The model after one step down a loss that was computed from it.
runStep :: Parameterized a => Trainer -> a -> Tensor -> IO a
runStep trainer model loss = do
  let trained = filter isTrained (parameters model)
      found = zipWith (fmap . (,) . identity . valueOf) trained (usedGradients False loss trained)
  gradients <- evaluate (Map.fromList (catMaybes found))
  when (null gradients) (refuse "runStep: the loss depends on no parameter of this model")
  stepWith trainer model [Map.lookup (identity (valueOf p)) gradients | p <- parameters model]

-- | The model after one step with a gradient for each of its 'parameters'.
runStepWithGradients :: Parameterized a => Trainer -> a -> [Tensor] -> IO a
runStepWithGradients trainer model gradients = do
  when (length gradients /= length (parameters model)) . refuse $
    "there are " ++ show (length gradients) ++ " gradients for " ++ show (length (parameters model)) ++ " parameters"
  copies <- mapM (fmap unsafeFreeze . thaw) gradients
  stepWith trainer model [if isTrained p then Just g else Nothing | (p, g) <- zip (parameters model) copies]

stepWith :: Parameterized a => Trainer -> a -> [Maybe Tensor] -> IO a
stepWith (Trainer lock optimizer written) model gradients = do
  shapes <- evaluate (map (shape . valueOf) old)
  new <- withMVar lock $ \() -> do
    wanted <- mapM Mutable.shapeOf written
    when (shapes /= wanted) . refuse $
      "the trainer was made for parameters of the shapes " ++ show wanted ++ ", not " ++ show shapes
    perform (zipWithM load written (zip old gradients) <* step optimizer) `finally` zeroGrad optimizer
  renewed <- sequence (Map.fromList (zip (map (identity . valueOf) old) new))
  replaceTensors (\_ p -> pure (renewed Map.! identity (valueOf p))) (const pure) model
  where
    old = parameters model
    -- Gives what makes the new parameter once the step has run.
    load _ (p, Nothing) = pure (pure p)
    load target (p, Just g) = do
      fresh <- thaw (valueOf p)
      Ops.setData target fresh
      Mutable.setGrad target (Just (mutable g))
      pure (newParameter (unsafeFreeze fresh))

-- | Scales gradients so that their 2-norm, as one vector, is at most a limit.
clipByNorm :: Double -> [Tensor] -> [Tensor]
clipByNorm limit gradients = map (* scale) gradients
  where
    total = linalgVectorNorm (stack (map linalgVectorNorm gradients))
    scale = clampMax (mulScalar (recip (total + 1e-6)) limit) 1

-- | Sets the learning rate.
setRate :: Trainer -> Double -> IO ()
setRate (Trainer _ optimizer _) = setLearningRate optimizer 0

-- | A copy of the options and state. Every name starts with @optimizer.@.
trainerState :: Trainer -> IO [(String, Tensor)]
trainerState (Trainer _ optimizer _) = map (fmap unsafeFreeze) <$> perform (optimizerState optimizer)

-- | Other names are ignored, so one checkpoint can hold the model too.
setTrainerState :: Trainer -> [(String, Tensor)] -> IO ()
setTrainerState (Trainer _ optimizer _) =
  mapM (traverse (evaluate . mutable)) >=> perform . setOptimizerState optimizer
