[[it.help|comment]]
attr_accessor :[[it]]
