-- | Without -threaded, operators work and a change of mode is refused.
module Main (main) where

import Atg
import qualified Atg.Ops as T

main :: IO ()
main = do
  T.ones [3] >>= T.sum >>= toValue >>= \total -> print (total :: Float)
  withNoGrad (putStrLn "changed the mode")
