-- | Runs the named check in the current folder, or lists them all.
module Main (main) where

import System.Environment (getArgs)
import System.Exit (die)

import Atg
import qualified Concurrency
import qualified Lifetimes
import qualified Models
import qualified Operators
import qualified Parallel
import qualified Purity
import qualified Recording
import qualified Tensors
import qualified Tour
import qualified Training
import qualified Values

main :: IO ()
main = do
  arguments <- getArgs
  case arguments of
    [] -> mapM_ (putStrLn . fst) checks
    ["save-operator-results"] -> Operators.saveResults
    ["save-pure-results"] -> Values.saveResults
    ["save-model-results"] -> Models.saveResults
    ["tour"] -> Tour.tour
    ["group-of-one", port] -> Parallel.groupOfOne (read port)
    ["cuda", count] -> Parallel.cuda (read count)
    [name] | Just check <- lookup name checks -> setKernelThreads 1 >> check
    _ -> die "no such check"
  where
    checks = concat
      [ Tensors.checks, Training.checks, Lifetimes.checks, Concurrency.checks, Values.checks
      , Purity.checks, Models.checks, Recording.checks
      ]
