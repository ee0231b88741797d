-- | Models in checkpoints.
module Atg.Layers.Files (loadStateDict, loadModel, saveModel) where

import Control.Monad (unless)
import Data.List (intercalate, isSuffixOf)
import qualified Data.Map as Map

import Atg.Checkpoint
import Atg.Internal.Error (refuse)
import Atg.Layers.Parameterized
import Atg.Pure
import Atg.Pure.Gradient (renew)
import Atg.Pure.Tensor (perform)

-- | The model with these values, in its own dtypes and on its own devices. It refuses missing names,
-- unknown names and wrong shapes. The first value for a name counts, so @some ++ stateDict model@
-- loads a part.
loadStateDict :: Parameterized a => [(String, Tensor)] -> a -> IO a
loadStateDict given model = do
  unless (null faults) . refuse $ "the state does not fit the model: " ++ intercalate "; " faults
  replaceTensors (\_ p -> renew p (loaded (valueOf p))) (\name x -> pure (maybe x (like x) (Map.lookup name byName))) model
  where
    byName = Map.fromList (reverse given)
    own = stateDict model
    -- Files hold a shared parameter under any one of its names.
    shared = Map.fromList
      [(identity (valueOf p), x) | (name, p) <- namedParameters model, Just x <- [Map.lookup name byName]]
    loaded old = like old (shared Map.! identity old)
    like old new = toDevice (detach new) (device old) (dtype old)
    -- Files from before PyTorch 0.4.1 lack a batch norm's count.
    found (name, x) =
      Map.member name byName || Map.member (identity x) shared || "num_batches_tracked" `isSuffixOf` name
    faults =
      listed "it lacks " [name | entry@(name, _) <- own, not (found entry)]
        ++ listed "the model has no " (Map.keys (byName `Map.difference` Map.fromList own))
        ++ [ name ++ " has the shape " ++ show (shape new) ++ ", not " ++ show (shape old)
           | (name, old) <- own, Just new <- [Map.lookup name byName], shape new /= shape old
           ]
    listed start names = [start ++ intercalate ", " names | not (null names)]

-- | 'loadStateDict' from any file that 'loadCheckpoint' opens.
loadModel :: Parameterized a => FilePath -> a -> IO a
loadModel path model = do
  tensors <- perform (loadCheckpoint path Cpu)
  loadStateDict (map (fmap unsafeFreeze) tensors) model

-- | Writes the 'stateDict' as safetensors.
saveModel :: Parameterized a => FilePath -> a -> IO ()
saveModel path = saveCheckpoint path . map (fmap unsafeThaw) . stateDict
