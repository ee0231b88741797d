{-# LANGUAGE BangPatterns #-}

-- | A pure result does not depend on when, or on which thread, it is forced.
module Purity (checks) where

import Control.Concurrent
import Control.Exception
import Control.Monad (foldM, forM, forM_, unless)
import System.Timeout (timeout)

import qualified Atg
import Atg.Layers
import qualified Atg.Ops as T
import Atg.Pure
import Expect

on :: (IO () -> IO ThreadId) -> IO a -> IO a
on fork action = do
  done <- newEmptyMVar
  _ <- fork (try action >>= putMVar done)
  takeMVar done >>= either (\failure -> throwIO (failure :: SomeException)) pure

-- Runs an action inside a custom function's forward, where gradients are off.
inCallback :: IO () -> IO ()
inCallback action = do
  x <- floats [1]
  () <$ Atg.applyFunction (Atg.Function "force" (\xs -> (xs, []) <$ action) (\_ -> pure . map Just)) [x]

residentKilobytes :: IO Int
residentKilobytes = do
  status <- map words . lines <$> readFile "/proc/self/status"
  evaluate (head [read kilobytes | "VmRSS:" : kilobytes : _ <- status])

checks :: [Check]
checks =
  [ ( "thunks-ignore-modes"
    , forM_ [id, on forkIO, on forkOS] $ \place ->
        forM_ [Atg.withNoGrad, Atg.withInference, Atg.withCpuAutocast Bfloat16, inCallback] $ \inMode -> do
          w <- newParameter (full [1, 1] 1.001)
          let y = mm (valueOf w) (valueOf w)
              slope = head (grad y [w])
          place . inMode $ do
            before <- Atg.currentMode
            _ <- evaluate y
            fails ErrInvalidArgument "cannot be multiplied" (evaluate (mm y (zeros [2, 2])))
            Atg.currentMode `gives` before
          pure (asValue y) `gives` (1.001 * 1.001 :: Float)
          place (inMode (() <$ evaluate slope))
          pure (asValue slope) `gives` (2.002 :: Float)
    )
  , ( "thunks-ignore-later-steps"
    , forM_ [OptimizerSgd, OptimizerAdam, OptimizerAdamw, OptimizerRmsprop] $ \algorithm -> do
        start <- newParameter (asTensor [1, 2 :: Float])
        trainer <- newTrainer algorithm 0.1 start
        let loss w = sum' (valueOf w * valueOf w)
            advance (w, seen) _ = do
              let !now = asValue (valueOf w) :: [Float]
                  y = loss w
              next <- runStep trainer w y
              pure (next, (now, valueOf w + 0, grad y [w]) : seen)
        (final, seen) <- Atg.withInference (foldM advance (start, []) "abcd")
        expect "no step was taken" (valueOf final /= valueOf start)
        forM_ seen $ \(now, late, slopes) ->
          on forkIO (evaluate (map asValue (late : slopes))) `gives` [now, map (* 2) now]
    )
  , ( "freezing-and-thawing-copy", do
        mutable <- floats [1, 2]
        frozen <- Atg.withInference (freeze mutable)
        thawed <- thaw frozen
        mapM_ T.zero_ [mutable, thawed]
        w <- newParameter frozen
        pure (map asValue (grad (dot (valueOf w) frozen) [w])) `gives` [[1, 2 :: Float]]
    )
  , ( "an-interrupted-thunk-resumes-on-any-thread", do
        w <- newParameter (ones [64, 64])
        let y = sum' (foldl (\x _ -> mm x (eye 64)) (valueOf w) [1 .. 3000 :: Int])
            force' tries = do
              outcome <- (if even tries then Atg.withNoGrad else on forkIO) (timeout 500 (evaluate y))
              maybe (force' (tries + 1)) (const (pure tries)) outcome
        tries <- force' (0 :: Int)
        expect "it was never interrupted" (tries > 0)
        pure (grad y [w]) `gives` [ones [64, 64]]
    )
  , ( "threads-share-thunks", do
        w <- newParameter (arange 3.0)
        let slopes = [head (grad (sum' (valueOf w * fromIntegral i)) [w]) | i <- [1 .. 200 :: Int]]
        results <- forM (take 8 (cycle [id, Atg.withNoGrad, Atg.withInference])) $ \inMode -> do
          done <- newEmptyMVar
          done <$ forkFinally (inMode (evaluate (sum (map (asValue . sum') slopes)))) (putMVar done)
        forM_ results $ \done -> (takeMVar done >>= either throwIO pure) `gives` (60300 :: Float)
    )
  , ( "ten-thousand-steps-keep-nothing", do
        start <- (,,) <$> newLinear 64 64 <*> newBatchNorm 64 <*> newLinear 64 1
        trainer <- newTrainer OptimizerAdam 0.001 start
        x <- randn [32, 64]
        let train model _ = do
              (y, model') <- forwardTraining model x
              runStep trainer model' (mean (y * y))
        warm <- foldM train start [1 .. 1000 :: Int]
        before <- residentKilobytes
        final <- foldM train warm [1 .. 9000 :: Int]
        after <- residentKilobytes
        Atg.collectGarbage
        handles <- Atg.liveHandles
        unless (after - before < 50000 && handles < 100) (error (show (before, after, handles)))
        pure (lookup "1.num_batches_tracked" (stateDict final)) `gives` Just 10000
    )
  ]
