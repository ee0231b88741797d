-- | Differentiable functions whose forward and backward are written in Haskell.
module Atg.Function (Function (..), applyFunction) where

import Control.Exception
import Foreign
import System.IO.Unsafe (unsafePerformIO)

import Atg.Call
import Atg.Internal.Error
import Atg.Internal.Handle
import Atg.Internal.Memory (lend)
import Atg.Raw

-- | An exception in either half fails the call that ran it with 'ErrCallback' and its message.
data Function = Function
  { functionName :: String
  , -- | From the inputs to the outputs and the tensors to save. Gradient mode is off.
    functionForward :: [Tensor] -> IO ([Tensor], [Tensor])
  , -- | From the saved tensors and a gradient for each output to one for each input.
    functionBackward :: [Tensor] -> [Tensor] -> IO [Maybe Tensor]
  }

applyFunction :: Function -> [Tensor] -> IO [Tensor]
applyFunction function inputs =
  withText (functionName function) $ \name -> alloca $ \description ->
    finish (returns someTensors atg_autograd_apply `value` description `handles` inputs) $ \call ->
      lend function $ \kept queue ticket -> do
        poke description $
          defaultAutogradFunction
            { autogradFunctionForward = forwardCallback
            , autogradFunctionBackward = backwardCallback
            , autogradFunctionName = name
            , autogradFunctionUserData = castStablePtrToPtr kept
            , autogradFunctionReleaseQueue = queue
            , autogradFunctionReleaseTicket = ticket
            }
        call

forwardCallback :: FunPtr AutogradCallback
forwardCallback = callback $ \function context inputs -> do
  (outputs, saved) <- functionForward function inputs
  run (does atg_autograd_context_save `value` context `handles` saved)
  pure (map Just outputs)
{-# NOINLINE forwardCallback #-}

backwardCallback :: FunPtr AutogradCallback
backwardCallback = callback $ \function context weights -> do
  saved <- run (returns someTensors atg_autograd_context_saved `value` context)
  functionBackward function saved weights
{-# NOINLINE backwardCallback #-}

-- An exception that left the callback would end the process.
callback ::
  (Function -> Ptr AutogradContextObject -> [Tensor] -> IO [Maybe Tensor]) ->
  FunPtr AutogradCallback
callback half = unsafePerformIO . wrapAutogradCallback $ \context start count userData ->
  let answer = do
        function <- deRefStablePtr (castPtrToStablePtr userData)
        tensors <- peekArray (fromIntegral count) start >>= mapM retain
        results <- half function context tensors
        run (does atg_autograd_context_set_results `value` context `optionalHandles` results)
      report message = run (does atg_autograd_context_fail `value` context `string` message)
   in answer `catchAll` \failure ->
        report (displayException failure) `catchAll` \_ ->
          report "an exception that cannot be shown" `catchAll` \_ -> pure ()
  where
    retain raw
      | raw == nullPtr = adopt raw
      | otherwise = run (returns aTensor atg_tensor_retain `value` raw)

catchAll :: IO () -> (SomeException -> IO ()) -> IO ()
catchAll = catch
