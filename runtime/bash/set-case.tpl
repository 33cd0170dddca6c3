[[it.name|quote]]) [[!it.type.string]][[machine]]__check_reply [[it.type.name]] && [[/]]kk[[[it.key]]]=$REPLY ;;
