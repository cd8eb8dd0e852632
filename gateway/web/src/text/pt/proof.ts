export const proof = {
  title: 'Prova do recibo',
  dead: 'Este link não abre nenhum recibo. Escaneie de novo o código do recibo.',
  verdicts: {
    proven: 'Conferido neste aparelho: este recibo está nos registros assinados da casa.',
    unchecked:
      'Este navegador não consegue conferir a prova, que exige HTTPS e Ed25519. O que segue é a palavra do servidor até você conferir os arquivos em outro lugar.',
    malformed: 'A prova falhou: não pode ser lida.',
    otherReceipt: 'A prova falhou: não é do recibo mostrado aqui.',
    notIncluded: 'A prova falhou: não leva deste recibo ao ponto de controle.',
    notSigned: 'A prova falhou: o ponto de controle não está assinado com esta chave.',
  },
  recorded: 'O que dizem os registros',
  compare: 'Compare com o seu papel.',
  seller: 'Emitido por',
  time: 'Hora',
  position: 'Posição',
  among: (position: number, size: number) =>
    `Evento ${position}, em um ponto de controle de ${size}`,
  keep: 'Guarde a prova',
  keepHint: 'Com estes dois arquivos, qualquer pessoa pode conferi-la depois, sem a casa:',
  download: 'Baixar a prova',
  meaning: 'O que isso significa',
  does: 'O que prova',
  doesNot: 'O que não prova',
  proves:
    'Que quem tem esta chave assinou um log com o número, o emissor, a hora e o total deste recibo. Se a venda for depois tirada desse log, sua cópia da prova mostra que ela estava lá.',
  provesNot:
    'Os itens do recibo, que não houve reembolso depois, que o imposto foi pago ou que a casa mostra o mesmo log a todos. Esta página e a chave vêm da casa, então compare a chave com uma obtida por outro meio.',
  noCertification: 'Isto não é uma certificação fiscal, e nenhuma autoridade tributária o aprovou.',
};
