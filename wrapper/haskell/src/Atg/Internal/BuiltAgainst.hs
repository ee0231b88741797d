{-# LANGUAGE TemplateHaskell #-}

-- | Where libatg was when this package was compiled.
module Atg.Internal.BuiltAgainst (pkgConfigFolder) where

import Language.Haskell.TH.Syntax (lift, runIO)
import System.Process (readCreateProcessWithExitCode, shell)

-- | Empty if pkg-config did not know libatg, or was not installed.
pkgConfigFolder :: String
pkgConfigFolder =
  $( do
       let query = shell "pkg-config --variable=libdir atg"
       (_, output, _) <- runIO (readCreateProcessWithExitCode query "")
       -- pkg-config escapes spaces for a shell.
       lift (filter (`notElem` "\\\n") output)
   )
