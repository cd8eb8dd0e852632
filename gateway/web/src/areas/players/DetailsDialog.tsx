import type { players } from '@api';
import { useState } from 'react';
import { useText } from '../../text';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';

interface Props {
  title: string;
  player?: players.PlayerView;
  onSave: (details: {
    name: string;
    nickname: string;
    email: string;
    phone: string;
  }) => Promise<unknown>;
  onClose: () => void;
}

export function DetailsDialog({ title, player, onSave, onClose }: Props) {
  const t = useText();
  const [name, setName] = useState(player?.name ?? '');
  const [nickname, setNickname] = useState(player?.nickname ?? '');
  const [email, setEmail] = useState(player?.email ?? '');
  const [phone, setPhone] = useState(player?.phone ?? '');
  const save = () => onSave({ name, nickname, email, phone });

  return (
    <FormDialog title={title} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <TextField label={t.fields.name} required maxLength={100} value={name} onChange={setName} />
      <TextField
        label={t.players.nickname}
        maxLength={40}
        value={nickname}
        onChange={setNickname}
      />
      <TextField label={t.fields.email} type="email" value={email} onChange={setEmail} />
      <TextField label={t.fields.phone} type="tel" value={phone} onChange={setPhone} />
    </FormDialog>
  );
}
