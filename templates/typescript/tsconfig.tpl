{
    "files": ["machine.ts"],
    "compilerOptions": {
        "target": "es2022",
        "module": "es2022",
        "types": [],
        "skipLibCheck": true,
        "noEmitOnError": true,
        "strict": true,
        "noFallthroughCasesInSwitch": true,
        "noImplicitReturns": true,
        "noUncheckedIndexedAccess": true,
        "noUnusedLocals": true,
        "noUnusedParameters": true
    }
}
