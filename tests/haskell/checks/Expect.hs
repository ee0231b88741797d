-- | Assertions, which end the program with their line when they fail.
module Expect (Check, expect, gives, holds, fails, floats, leaf) where

import Control.Exception (try)
import Control.Monad (unless)
import Data.List (isInfixOf)
import GHC.Stack (HasCallStack)

import Atg

type Check = (String, IO ())

infix 1 `gives`, `holds`

expect :: HasCallStack => String -> Bool -> IO ()
expect message condition = unless condition (error message)

gives :: (HasCallStack, Eq a, Show a) => IO a -> a -> IO ()
gives action wanted = do
  actual <- action
  expect (show actual ++ " is not " ++ show wanted) (actual == wanted)

holds :: HasCallStack => IO Tensor -> [Float] -> IO ()
holds action wanted = do
  actual <- action >>= toList
  let near x y = abs (x - y) <= 1e-5
  expect (show actual ++ " is not near " ++ show wanted) $
    length actual == length wanted && and (zipWith near actual wanted)

-- | The action throws this status, with this text in its message.
fails :: HasCallStack => Status -> String -> IO a -> IO ()
fails status text action = do
  outcome <- try action
  case outcome of
    Right _ -> error ("no error with " ++ show text)
    Left (AtgError actual message) ->
      expect (show (actual, message)) (actual == status && text `isInfixOf` message)

floats, leaf :: [Float] -> IO Tensor
floats xs = fromList [length xs] xs
leaf xs = floats xs >>= requireGrad
