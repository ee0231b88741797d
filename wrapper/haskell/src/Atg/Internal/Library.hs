{-# LANGUAGE MagicHash #-}

-- | Opening libatg. It is opened on first use, not linked, so that a program can say what is wrong
-- when that fails.
module Atg.Internal.Library (LoadError (..), loadLibrary, symbol) where

import Control.Exception
import Control.Monad (filterM, when)
import Data.List (isPrefixOf, sort)
import Foreign
import GHC.Exts (Addr#, unpackCString#)
import System.Directory (doesFileExist, listDirectory)
import System.Environment (lookupEnv)
import System.Info (os)
import System.IO.Error (catchIOError, ioeGetErrorString)
import System.IO.Unsafe (unsafePerformIO)
import System.Posix.DynamicLinker (DL, RTLDFlags (..), dlopen, dlsym)

import Atg.Generated.Types (atgAbiVersion)
import Atg.Internal.BuiltAgainst (pkgConfigFolder)

-- | Why libatg cannot be used.
data LoadError
  = -- | The file, and what the system's loader said.
    CannotLoad FilePath String
  | -- | The file, and what it lacks.
    TooOld FilePath String
  deriving (Eq)

instance Show LoadError where
  show (CannotLoad path cause) =
    "cannot load " ++ path ++ ": " ++ cause ++ "\nInstall libatg, and set ATG_LIBRARY_DIR to the \
    \folder that holds " ++ libraryFile ++ ". If the cause is another library, put LibTorch back \
    \where libatg was built against it, or add its lib folder to LD_LIBRARY_PATH."
  show (TooOld path lack) =
    path ++ " is too old: it lacks " ++ lack ++ ".\nInstall a newer libatg, and set \
    \ATG_LIBRARY_DIR to the folder that holds its " ++ libraryFile ++ "."

instance Exception LoadError

data Library = Library FilePath DL

-- | Opens libatg now, or throws a 'LoadError'. Otherwise the first call into it does so.
loadLibrary :: IO ()
loadLibrary = () <$ evaluate library

-- | The address of the C function with this name.
symbol :: Addr# -> FunPtr f
symbol name = unsafePerformIO (uninterruptibleMask_ (find library (unpackCString# name)))
{-# NOINLINE symbol #-}

-- The mask keeps an asynchronous exception from being caught and stored as this value.
library :: Library
library = unsafePerformIO . uninterruptibleMask_ $ do
  path <- libraryPath
  opened <-
    (Library path <$> dlopen path [RTLD_NOW, RTLD_LOCAL])
      `catchIOError` (throwIO . CannotLoad path . ioeGetErrorString)
  version <- find opened "atg_abi_version" >>= callVersion
  when (version < atgAbiVersion) . throwIO . TooOld path $
    "ABI version " ++ show (atgAbiVersion :: Word32) ++ " (it has " ++ show version ++ ")"
  drainAtExit opened
  pure opened
{-# NOINLINE library #-}

libraryFile :: FilePath
libraryFile = if os == "darwin" then "libatg.1.dylib" else "libatg.so.1"

-- In the order that libatg's manual gives for every language.
libraryPath :: IO FilePath
libraryPath = do
  given <- folderIn "ATG_LIBRARY_DIR"
  prefixes <- concat <$> mapM folderIn ["VIRTUAL_ENV", "CONDA_PREFIX"]
  installed <- filterM (doesFileExist . inFolder) . concat =<< mapM environmentFolders prefixes
  pure $ case given ++ installed ++ filter (not . null) [pkgConfigFolder] of
    folder : _ -> inFolder folder
    [] -> libraryFile
  where
    folderIn variable = filter (not . null) . maybe [] pure <$> lookupEnv variable
    inFolder folder = folder ++ "/" ++ libraryFile

-- Where a conda package or a wheel puts the library in an environment.
environmentFolders :: FilePath -> IO [FilePath]
environmentFolders prefix = do
  let lib = prefix ++ "/lib"
  pythons <- filter ("python" `isPrefixOf`) <$> listDirectory lib `catchIOError` \_ -> pure []
  pure (lib : [lib ++ "/" ++ python ++ "/site-packages/libatg/lib" | python <- sort pythons])

find :: Library -> String -> IO (FunPtr f)
find (Library path opened) name = dlsym opened name `catchIOError` \_ -> throwIO (TooOld path name)

-- GHC has no exit hook, but it runs the C finalizers of live pointers before it exits. This
-- pointer's address is atg_shutdown's timeout in milliseconds.
drainAtExit :: Library -> IO ()
drainAtExit opened = do
  shutdown <- find opened "atg_shutdown"
  () <$ (newForeignPtr shutdown (nullPtr `plusPtr` 30000) >>= newStablePtr)

foreign import ccall unsafe "dynamic" callVersion :: FunPtr (IO Word32) -> IO Word32
