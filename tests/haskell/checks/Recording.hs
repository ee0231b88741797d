{-# LANGUAGE OverloadedLabels #-}

-- | Exported and recorded models.
module Recording (checks) where

import Control.Concurrent
import Control.Exception (throwIO)
import Control.Monad (forM_)

import Atg
import qualified Atg.Api as Api
import qualified Atg.Ops as T
import Expect

checks :: [Check]
checks = [("recording", recording), ("recording-abandoned", abandoned)]

recording :: IO ()
recording = do
  weight <- fromList [2, 2] [1, 2, -3, 4 :: Float]
  x <- T.zeros [1, 2]
  made <- newEmptyMVar
  let layer = pure <$> (T.linear x weight <* yield >>= T.relu)
  _ <- record [x] [#exact =: True] layer `forkFinally` putMVar made
  recorded <- takeMVar made >>= either throwIO pure
  Api.moduleSave recorded "model.pt2"
  model <- Api.moduleLoadExported "model.pt2" Cpu []
  input <- fromList [1, 2] [3, 1 :: Float]
  forM_ [recorded, model] $ \each -> do
    Api.moduleOptimizations each `gives` "fused: linear + relu\n"
    (Api.moduleForward each [input] >>= (`Api.tensorListGet` 0)) `holds` [5, 0]

abandoned :: IO ()
abandoned = do
  x <- floats [1]
  fails ErrUnsupported "cannot be recorded" $ record [x] [] (toList x >>= fmap pure . floats)
  pure x `holds` [1]
