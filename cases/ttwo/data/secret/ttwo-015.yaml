description: "meet in the last minutes before the pair would repeat itself"
