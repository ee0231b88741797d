-- | Every function that is not an operator: layers, models, calls by name, DLPack and the rest.
-- Import it qualified.
--
-- A name is the C function's in camel case, and the arguments are in its order. An options struct
-- is a list of named values:
--
-- > Api.nnConv images weight Nothing [#stride =: [2], #channels =: Api.NnChannelsLast]
module Atg.Api (module Atg.Generated.Api, listFromPairs, listToPairs) where

import Atg.Generated.Api

-- | A list of named tensors.
listFromPairs :: [(String, Tensor)] -> IO TensorList
listFromPairs named = tensorListNew (map snd named) (Just (map fst named))

-- | A list's tensors beside their names.
listToPairs :: TensorList -> IO [(String, Tensor)]
listToPairs list = do
  count <- tensorListSize list
  mapM (\i -> (,) <$> tensorListName list i <*> tensorListGet list i) [0 .. count - 1]
