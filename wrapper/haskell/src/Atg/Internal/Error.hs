{-# LANGUAGE PatternSynonyms #-}

-- | The library's errors as exceptions, and its text as strings.
module Atg.Internal.Error
  ( AtgError (AtgError, errorStatus, errorMessage), errorCategory
  , check, refuse, integer, peekText, peekCountedText, withText
  ) where

import Control.Exception
import Control.Monad (when)
import Foreign
import Foreign.C.String (CString, CStringLen)
import qualified GHC.Foreign as Encoded
import GHC.IO.Encoding.Failure (CodingFailureMode (RoundtripFailure))
import GHC.IO.Encoding.UTF8 (mkUTF8)
import System.IO (TextEncoding)

import Atg.Generated.Raw
import Atg.Generated.Types

-- | A call that failed. Match on the status, such as 'ErrOutOfMemory', to handle one kind.
data AtgError = Categorised Category Status String

-- | An error's status and message. One that is made this way has no category.
pattern AtgError :: Status -> String -> AtgError
pattern AtgError {errorStatus, errorMessage} <- Categorised _ errorStatus errorMessage
  where AtgError status message = Categorised CategoryNone status message
{-# COMPLETE AtgError #-}

-- | What was wrong with the arguments, such as 'CategoryIndex' or 'CategoryLinalg'.
errorCategory :: AtgError -> Category
errorCategory (Categorised category _ _) = category

-- | By status and message.
instance Eq AtgError where
  AtgError status message == AtgError status' message' = (status, message) == (status', message')

instance Show AtgError where
  show = errorMessage

instance Exception AtgError

-- | Releases and throws the error unless it is null. Mask from the call that made it until here.
check :: Ptr ErrorObject -> IO ()
check failure = when (failure /= nullPtr) (raise failure)
{-# INLINE check #-}

raise :: Ptr ErrorObject -> IO ()
raise failure = do
  status <- atg_error_code failure
  category <- atg_error_category failure
  message <- atg_error_message failure >>= peekText
  atg_release (castPtr failure)
  throwIO (Categorised category (Status status) message)

-- | Refuses an argument that C cannot express.
refuse :: String -> IO a
refuse = throwIO . AtgError ErrInvalidArgument

-- | Lends a number, unless the C type cannot hold it.
integer :: Integral c => Int -> (c -> IO r) -> IO r
integer n use =
  let c = fromIntegral n
   in if toInteger c == toInteger n then use c else refuse (show n ++ " is out of range")
{-# INLINE integer #-}

peekCountedText :: CStringLen -> IO String
peekCountedText = Encoded.peekCStringLen utf8

peekText :: CString -> IO String
peekText = Encoded.peekCString utf8

withText :: String -> (CString -> IO a) -> IO a
withText text use
  | '\0' `elem` text = refuse ("text cannot hold a NUL character: " ++ show text)
  | otherwise = Encoded.withCString utf8 text use

-- It keeps the bytes of a file name that the locale could not decode.
utf8 :: TextEncoding
utf8 = mkUTF8 RoundtripFailure
