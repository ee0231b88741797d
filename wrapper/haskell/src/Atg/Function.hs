-- | Differentiable functions and gradient hooks that are written in Haskell.
module Atg.Function (Function (..), applyFunction, addGradientHook) where

import Control.Exception hiding (handle)
import Foreign
import System.IO.Unsafe (unsafePerformIO)

import qualified Atg.Api as Api
import Atg.Call
import Atg.Internal.Error
import Atg.Internal.Handle
import Atg.Internal.Memory (lend)
import Atg.Internal.Mode (mayLeaveDefaultMode)
import Atg.Raw

-- | An exception in either half fails the call that ran it with 'ErrCallback' and its message.
data Function = Function
  { functionName :: String
  , -- | From the inputs to the outputs and the tensors to save. Gradient mode is off.
    functionForward :: [Tensor] -> IO ([Tensor], [Tensor])
  , -- | From the saved tensors and a gradient for each output to one for each input.
    functionBackward :: [Tensor] -> [Tensor] -> IO [Maybe Tensor]
  }

-- | Runs the forward, and records the backward if an input requires a gradient.
applyFunction :: Function -> [Tensor] -> IO [Tensor]
applyFunction function inputs = withText (functionName function) $ \name ->
  handOver function defaultAutogradFunction {autogradFunctionName = name, autogradFunctionForward = forwardCallback} $
    \description -> returns someTensors atg_autograd_apply `value` description `handles` inputs

-- | Runs an action on each gradient of a tensor, until 'Api.gradientHookRemove'. It may give a
-- gradient to use instead. An action that refers to the tensor keeps it alive until then.
addGradientHook :: Tensor -> (Tensor -> IO (Maybe Tensor)) -> IO Api.GradientHook
addGradientHook tensor hook =
  handOver (Function "" (const (pure ([], []))) (const (mapM hook))) defaultAutogradFunction $
    value (returns aHandle atg_gradient_hook_new `handle` tensor)

handOver :: Function -> AutogradFunction -> (Ptr AutogradFunction -> Call (IO (Ptr ErrorObject)) r) -> IO r
handOver function start prepare = alloca $ \description -> finish (prepare description) $ \call ->
  lend function $ \kept queue ticket -> do
    poke description start
      { autogradFunctionBackward = backwardCallback, autogradFunctionUserData = castStablePtrToPtr kept
      , autogradFunctionReleaseQueue = queue, autogradFunctionReleaseTicket = ticket
      }
    call

forwardCallback :: FunPtr AutogradCallback
forwardCallback = callback $ \function context inputs -> do
  (outputs, saved) <- functionForward function inputs
  Api.autogradContextSave context saved
  pure (map Just outputs)
{-# NOINLINE forwardCallback #-}

backwardCallback :: FunPtr AutogradCallback
backwardCallback = callback $ \function context weights -> do
  saved <- Api.autogradContextSaved context
  functionBackward function saved weights
{-# NOINLINE backwardCallback #-}

-- An exception that left the callback would end the process.
callback ::
  (Function -> Ptr AutogradContextObject -> [Tensor] -> IO [Maybe Tensor]) ->
  FunPtr AutogradCallback
callback half = unsafePerformIO . wrapAutogradCallback $ \context start count userData ->
  let answer = mayLeaveDefaultMode $ do
        function <- deRefStablePtr (castPtrToStablePtr userData)
        tensors <- peekArray (fromIntegral count) start >>= mapM retain
        half function context tensors >>= Api.autogradContextSetResults context
      report = Api.autogradContextFail context
   in answer `catchAll` \failure ->
        report (displayException failure) `catchAll` \_ ->
          report "an exception that cannot be shown" `catchAll` \_ -> pure ()
  where
    retain raw
      | raw == nullPtr = adopt raw
      | otherwise = run (returns aTensor atg_tensor_retain `value` raw)

catchAll :: IO () -> (SomeException -> IO ()) -> IO ()
catchAll = catch
