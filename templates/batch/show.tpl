[[?arg.type.string]]@kk<!arg.[[arg]]!@kk>[[:]][[?arg.type.bool]]!bool.%arg.[[arg]]%![[:]]!arg.[[arg]]![[/]][[/]]
